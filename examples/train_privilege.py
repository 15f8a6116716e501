"""Trains a policy for Privilege by REINFORCE, then plays it against random moves.

Run it as `python examples/train_privilege.py`, after `pip install ".[pettingzoo]"`.
"""

import numpy as np

from tiltboard.adapters.pettingzoo import env

table = env("privilege")
PART = table.observation_layout
FEATURES = ("rows", "toll", "money", "dice", "change", "rival", "bank", "end", "roll")


def square(name):
    return (int(name[1:]) - 1) * 10 + "abcdefghij".index(name[0])


def features(observation, action):
    """What an action does. The policy starts with no idea which of these is good."""
    name = table.action_names[action]
    found = {name: 1}
    if name[-1].isdigit():
        origin, target = map(square, name.removeprefix("toll:").split("-"))
        ahead = 1 if observation[PART["seat"]][0] else -1
        found = {kind: observation[PART[kind]][target] for kind in ("money", "dice", "change")}
        found["rows"] = ahead * (target // 10 - origin // 10)
        found["toll"] = name.startswith("toll:")
        found["rival"] = observation[PART["pieces"]][100 + target]
    return [found.get(feature, 0) for feature in FEATURES]


def play(weights, seed, rng):
    """One match. Returns the reward, and the gradient and progress at each of its decisions."""
    table.reset(seed=seed)
    learner, gradients, progress = table.possible_agents[seed % 2], [], []
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _info = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        if agent == learner:
            progress.append(seen["observation"][PART["progress"]][0])
            outcome = reward
        if terminated or truncated:
            table.step(None)
        elif agent == learner:
            rows = np.array([features(seen["observation"], action) for action in legal], float)
            odds = np.exp(rows @ weights - max(rows @ weights))
            odds /= odds.sum()
            chosen = rng.choice(len(legal), p=odds)
            gradients.append(rows[chosen] - odds @ rows)
            table.step(legal[chosen])
        else:
            table.step(rng.choice(legal))
    return outcome, np.array(gradients), np.array(progress)


def train(matches, rng):
    """Random play seldom wins, so a decision is judged by the progress that soon follows it."""
    weights = np.zeros(len(FEATURES))
    for seed in range(matches):
        _outcome, gradients, progress = play(weights, seed, rng)
        soon = np.minimum(np.arange(len(gradients)) + 3, len(gradients))
        gains = progress[soon] - progress[:-1]
        weights += 2 * ((gains - gains.mean()) / gains.std()) @ gradients / len(gains)
    return weights


def win_rate(weights, matches, rng):
    """On boards that it has not seen, with a 95% Wilson interval. A capped match is no win."""
    wins = sum(play(weights, 10_000 + seed, rng)[0] > 0 for seed in range(matches))
    z = 1.96
    centre = (wins + z**2 / 2) / (matches + z**2)
    spread = z * np.sqrt(wins * (matches - wins) / matches + z**2 / 4) / (matches + z**2)
    return wins / matches, centre - spread, centre + spread


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    weights = train(30, rng)
    print(", ".join(f"{name} {value:+.1f}" for name, value in zip(FEATURES, weights, strict=True)))
    print("Wins {:.0%} against random ({:.0%} to {:.0%})".format(*win_rate(weights, 100, rng)))
