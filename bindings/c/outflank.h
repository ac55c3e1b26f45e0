/* The C interface of outflank, an Othello engine and exact endgame solver.
 *
 * Engines share nothing, so any number can work at once. Each is for one thread at a time, apart
 * from outflank_stop. A call that fails changes nothing, and outflank_error says why. */
#ifndef OUTFLANK_H
#define OUTFLANK_H

/* NOLINTBEGIN(modernize-*, performance-*, readability-identifier-naming): this is C */
#include <stdint.h>

#if defined(_WIN32) && defined(OUTFLANK_BUILDING_LIBRARY)
#define OUTFLANK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define OUTFLANK_API __attribute__((visibility("default")))
#else
#define OUTFLANK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct outflank_engine outflank_engine;

typedef enum outflank_status {
    OUTFLANK_OK = 0,
    /* An argument, a position, a setting or a file cannot be used. */
    OUTFLANK_REFUSED = 1,
    OUTFLANK_ILLEGAL_MOVE = 2,
    OUTFLANK_OUT_OF_MEMORY = 3,
    /* The engine is in another call, as it is during a progress callback. No error is set. */
    OUTFLANK_BUSY = 4,
    OUTFLANK_FAILED = 5
} outflank_status;

/* A move is a square, from 0 for a1 and 1 for b1 to 63 for h8, or OUTFLANK_PASS. */
enum { OUTFLANK_PASS = 64, OUTFLANK_MOST_MOVES = 64, OUTFLANK_POSITION_SIZE = 67 };

/* One move and its value. Scores are final margins in discs, for the side to move. */
typedef struct outflank_line {
    int move;
    int is_from_book;
    double score;
    /* What is proved of the score: -64 and 64, for an estimate. */
    int lower;
    int upper;
    /* The expected play, starting with the move and including passes. */
    const int* pv;
    int pv_length;
    /* Zero. Lines stand in an array, so later members can only go here. */
    int reserved[5];
} outflank_line;

/* It belongs to the engine, and lasts until the next search or callback. Later versions may add
 * members at the end. */
typedef struct outflank_result {
    double score;
    /* Whether the score is proved. */
    int is_exact;
    int lower;
    int upper;
    /* Of the last pass that was finished; the confidence is in percent. */
    int depth;
    int confidence;
    /* Best first. A finished game has none. */
    int line_count;
    const outflank_line* lines;
    uint64_t nodes;
    double seconds;
} outflank_result;

/* Called on the searching thread, after each pass and about ten times a second. Anything but 0
 * stops the search. */
typedef int (*outflank_progress)(const outflank_result* so_far, void* user_data);

/* Such as "1.2.0". */
OUTFLANK_API const char* outflank_version(void);

/* A new engine is at the start of othello, with one thread and about a second for a search. */
OUTFLANK_API outflank_status outflank_create(outflank_engine** engine);
/* Null is allowed. No other call on the engine may be running. */
OUTFLANK_API void outflank_destroy(outflank_engine* engine);

/* Why the engine's last call failed, in UTF-8; empty if it did not. It lasts until the next call.
 */
OUTFLANK_API const char* outflank_error(const outflank_engine* engine);

/* The names are rules, level, depth, move-time, nodes, confidence, threads, hash, cpu, weights,
 * guide, book, book-variety and seed, with values as on the command line. "none" lifts a limit. */
OUTFLANK_API outflank_status outflank_set_option(outflank_engine* engine, const char* name,
                                                 const char* value);
/* "othello", "reversi" or "cascade". Starts a new game. */
OUTFLANK_API outflank_status outflank_set_rules(outflank_engine* engine, const char* name);

/* Takes a board, a move list or a game, in any format that outflank reads. */
OUTFLANK_API outflank_status outflank_set_position(outflank_engine* engine, const char* text);
/* Writes 64 of X, O and -, a blank, the side to move and a NUL. */
OUTFLANK_API outflank_status outflank_get_position(outflank_engine* engine,
                                                   char text[OUTFLANK_POSITION_SIZE]);

/* The legal squares, or a lone pass, or none once the game is over. */
OUTFLANK_API outflank_status outflank_legal_moves(outflank_engine* engine,
                                                  int moves[OUTFLANK_MOST_MOVES], int* count);
/* A forced pass may be played or left out. */
OUTFLANK_API outflank_status outflank_play(outflank_engine* engine, int move);
OUTFLANK_API outflank_status outflank_undo(outflank_engine* engine);

/* Scores the best `move_count` moves, with the book and within the options' limits. The callback
 * may be null. A search that is stopped succeeds, with the best that it has. */
OUTFLANK_API outflank_status outflank_search(outflank_engine* engine, int move_count,
                                             outflank_progress progress, void* user_data,
                                             const outflank_result** result);
/* The same to the end of the game, with no book and no limit. */
OUTFLANK_API outflank_status outflank_solve(outflank_engine* engine, int move_count,
                                            outflank_progress progress, void* user_data,
                                            const outflank_result** result);
/* The move that the engine would play, which at a low level or with variety is not always the best.
 * It is not played. */
OUTFLANK_API outflank_status outflank_choose_move(outflank_engine* engine, int* move);

/* Ends the search that is running, if there is one. Any thread may call it, but no signal handler.
 */
OUTFLANK_API void outflank_stop(outflank_engine* engine);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-*, readability-identifier-naming) */

#endif
