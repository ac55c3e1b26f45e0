"""Environments for reinforcement learning. Each module needs the extra of its name."""
