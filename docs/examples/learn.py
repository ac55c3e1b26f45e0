# %% [markdown]
# # Learn to play Othello from the engine's labels
#
# Label positions, fit a small model with scikit-learn, and play it against level 3. Run this file
# as it is, or cell by cell in Jupyter or an editor.

# %%
import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

import outflank
from outflank import batch

# %% [markdown]
# ## Positions and labels
#
# Every position of 400 random games, each valued by a short search, and exactly near the end.

# %%
turns = [batch.start(400)]
for turn in range(58):
    turns.append(batch.play(turns[-1], batch.random_moves(turns[-1], seed=turn)))
boards = np.unique(batch.canonical(np.concatenate(turns)), axis=0)
labels = batch.search(boards, depth=2, exact=8)
print(f"{len(boards)} positions, of which {labels.exact.sum()} are solved")

# %% [markdown]
# ## A model
#
# It is linear in who owns each square and who can play there, and in the same again weighted by
# how full the board is. The eight symmetries multiply the data for nothing.


# %%
def features(boards: NDArray[np.uint64]) -> NDArray[np.float32]:
    planes = batch.to_planes(boards).reshape(-1, 2, 64).astype(np.float32)
    ours = batch.to_squares(batch.legal_moves(boards)).astype(np.float32)
    theirs = batch.to_squares(batch.legal_moves(boards[:, ::-1]))
    plain = np.hstack([planes[:, 0] - planes[:, 1], ours - theirs])
    return np.hstack([plain, plain * planes.mean(axis=(1, 2))[:, None]])


held_out = np.arange(len(boards)) % 10 == 0
images = batch.symmetries(boards[~held_out]).reshape(-1, 2)
model = Ridge().fit(features(images), labels.score[~held_out].repeat(8))
fit = model.score(features(boards[held_out]), labels.score[held_out])
print(f"the model explains {fit:.0%} of the variance of positions that it has not seen")

# %% [markdown]
# ## A match
#
# The model plays the move that leaves its opponent the worst position.


# %%
def model_move(game: outflank.Game) -> str:
    moves = game.legal_moves()
    before = batch.from_games([game] * len(moves))
    after = batch.play(before, [batch.MOVE_NAMES.index(move) for move in moves])
    return moves[int(model.predict(features(after)).argmin())]


engine = outflank.Engine(seed=1)
wins = 0
for side in "XO" * 10:
    game = outflank.Game()
    while not game.is_over:
        game.play(model_move(game) if game.side == side else engine.choose_move(game, level=3))
    wins += game.winner == side
print(f"the model won {wins} of 20 games against level 3")
print(game)
