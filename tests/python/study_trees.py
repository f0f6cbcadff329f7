"""Does the same random things to a study and to python-chess's tree, and compares their PGN.

usage: study_trees.py SESSIONS [SEED]
"""

import ctypes
import random
import sys

import chess.pgn
from abi import C, lib, listed, written

STEPS = 150


def number_of(move):
    return move.from_square | move.to_square << 6 | (move.promotion or 0) << 12


def words(pgn):
    """python-chess writes each of two comments in a row in braces of its own."""
    return " ".join(pgn.split("\n\n")[1].split()).replace(" } { ", " ")


class Session:
    def __init__(self, generator):
        self.generator = generator
        self.game = lib.chess_game_create(C.RULES_STANDARD)
        assert lib.chess_game_set_draw_policy(self.game, C.DRAWS_ON_CLAIM) == 0
        assert lib.chess_game_set_mode(self.game, C.MODE_STUDY) == 0
        self.root = self.node = chess.pgn.Game()

    @property
    def point(self):
        return lib.chess_game_line(self.game), lib.chess_game_ply(self.game)

    def play(self):
        board = self.node.board()
        moves = list(board.legal_moves)[::5]
        if moves:
            move = self.generator.choice(moves + [chess.Move.null()] * (not board.is_check()))
            assert lib.chess_game_play(self.game, number_of(move)) >= 0
            is_known = self.node.has_variation(move)
            self.node = self.node.variation(move) if is_known else self.node.add_variation(move)

    def undo(self):
        assert (lib.chess_game_undo(self.game) >= 0) == bool(self.node.parent)
        self.node = self.node.parent or self.root

    def jump(self):
        def in_order(node):
            """The nodes after one, as PGN has them."""
            for child in node.variations[:1]:
                yield child
                for sibling in node.variations[1:]:
                    yield from [sibling, *in_order(sibling)]
                yield from in_order(child)

        numbers = listed(lib.chess_game_nodes, self.game, C.WHOLE_TREE)
        lines, plies = (numbers[field :: C.NODE_SIZE] for field in (C.NODE_LINE, C.NODE_PLY))
        nodes = [(0, 0, self.root), *zip(lines, plies, in_order(self.root), strict=True)]
        line, ply, self.node = self.generator.choice(nodes)
        assert lib.chess_game_go_to_line(self.game, line, ply) == 0

    def rearrange(self):
        first, line = self.node, self.point[0]
        while first.parent and first.is_main_variation():
            first = first.parent
        if not first.parent:
            return
        fork, action = first.parent, self.generator.randrange(4)
        if action == 0:
            assert lib.chess_game_promote_variation(self.game, line) == 0
            fork.promote_to_main(first)
        elif action == 1:
            assert lib.chess_game_make_main_line(self.game, line) == 0
            while first.parent:
                first.parent.promote_to_main(first)
                first = first.parent
        elif action == 2:
            assert lib.chess_game_remove_variation(self.game, line) == 0
            fork.remove_variation(first)
            self.node = fork
        elif lib.chess_game_shift_variation(self.game, line, 1) == 0:
            fork.demote(first)
        else:
            assert first is fork.variations[-1]

    def truncate(self):
        assert lib.chess_game_truncate(self.game) == 0
        self.node.variations.clear()

    def annotate(self):
        (line, ply), text = self.point, self.generator.choice(["", "a", "b c"])
        action = self.generator.randrange(3) if ply else 0
        if action == 0:
            assert lib.chess_game_set_prose(self.game, line, ply, text.encode()) == 0
            self.node.comment = text
        elif action == 1:
            assert lib.chess_game_set_prose_before(self.game, line, ply - 1, text.encode()) == 0
            self.node.starting_comment = text
        else:
            self.node.nags = set(self.generator.sample(range(1, 20), 2))
            nags = (ctypes.c_int32 * 2)(*sorted(self.node.nags))
            assert lib.chess_game_set_nags(self.game, line, ply, nags, 2) == 0

    def save_and_restore(self):
        saved = bytes(listed(lib.chess_game_save, self.game, item=ctypes.c_uint8))
        lib.chess_game_free(self.game)
        self.game = lib.chess_game_restore(saved, len(saved))

    def compare(self):
        assert written(lib.chess_game_fen, self.game) == self.node.board().fen()
        end = self.root.end().board()
        self.root.headers["Result"] = "*" if any(end.legal_moves) else end.result()
        for scope, detail in [(C.SCOPE_TREE, C.DETAIL_ALL), (C.SCOPE_MAIN_LINE, C.DETAIL_MOVES)]:
            is_whole = scope == C.SCOPE_TREE
            exporter = chess.pgn.StringExporter(variations=is_whole, comments=is_whole)
            ours = written(lib.chess_game_export_pgn, self.game, scope, detail)
            assert words(ours) == words(self.root.accept(exporter)), f"{ours}{self.root}"


def main():
    sessions, generator = int(sys.argv[1]), random.Random(int([*sys.argv, 1][2]))
    steps = [Session.play, Session.undo, Session.jump, Session.rearrange, Session.annotate]
    steps += [Session.truncate, Session.save_and_restore]
    for _ in range(sessions):
        session = Session(generator)
        for step in generator.choices(steps, [20, 6, 6, 8, 6, 1, 2], k=STEPS):
            step(session)
            session.compare()
        lib.chess_game_free(session.game)
    print(f"{sessions * STEPS} steps of {sessions} sessions agree with python-chess")


if __name__ == "__main__":
    main()
