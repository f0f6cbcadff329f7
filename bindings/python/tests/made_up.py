"""Seeded games as a server's dump has them."""

import random

from libchess import Game, Metric


def games(count, seed=1):
    dice = random.Random(seed)
    for number in range(count):
        with Game() as game:
            game.tags.update(
                Site=f"Table {number}",
                White=dice.choice(["Ann", "Carlsen, M", "Réti"]),
                WhiteElo=dice.choice(["?", "1500", "2100", "2850"]),
                BlackElo="2000",
                UTCDate=f"2024.02.{dice.randrange(1, 30):02}",
                ECO=dice.choice(["B20", "C65"]),
                TimeControl=dice.choice(["180+0", "600+5"]),
            )
            while game.turn is not None and dice.random() < 0.98:
                game.play(dice.choice(sorted(game.legal_moves())))
                if number % 4:
                    game.set_metric(game.ply, Metric.CLOCK, dice.randrange(1800) * 100)
                if number % 3 == 0:
                    score = dice.choice([-3, 2, 9]) if dice.random() < 0.1 else None
                    metric = Metric.EVAL if score is None else Metric.MATE
                    game.set_metric(game.ply, metric, score or dice.randrange(-900, 900))
            if game.turn is not None and dice.random() < 0.8:
                game.resign(game.turn)
            yield game.pgn()
