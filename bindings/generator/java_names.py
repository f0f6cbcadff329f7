"""Where each function goes in Java, under which name, and with what comment."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass

from . import api, prose

# The method that calls each of these is written by hand. A base class cannot hold a static method:
# reflection from another package could not call it.
HAND_WRITTEN = {
    "chess_game_create": "Game.Game",
    "chess_game_create_chess960": "Game.chess960",
    "chess_game_create_from_fen": "Game.fromFen",
    "chess_game_create_from_pgn": "Game.fromPgn",
    "chess_game_create_from_position": "Game.fromPosition",
    "chess_game_create_from_epd": "Epd.game",
    "chess_game_restore": "Game.restore",
    "chess_game_free": "Game.close",
    "chess_game_edit": "Game.edit",
    "chess_game_load_fen": "Game.loadFen",
    "chess_game_move": "Game.move",
    "chess_game_set_time_control": "Game.setTimeControl",
    "chess_game_check_move": "Game.refusal",
    "chess_game_check_square": "Game.refusal",
    # A referee calls these two for every move, and an inherited method is called through a bridge.
    "chess_game_play": "Game.play",
    "chess_game_status": "Game.status",
    "chess_game_remove_tag": "Tags.remove",
    "chess_game_metric": "Line.metric",
    "chess_game_remove_metric": "Line.removeMetric",
    "chess_game_explain_moves": "IllegalMoveException.getMessage",
    "chess_game_explain_texts": "IllegalMoveException.getMessage",
    "chess_move_pack": "Move.of",
    "chess_move_pack_drop": "Move.drop",
    "chess_move_pack_king_promotion": "Move.kingPromotion",
    "chess_move_from_uci": "Move.fromUci",
    "chess_square_at": "Square.at",
    "chess_square_parse": "Square.parse",
    "chess_is_on_board": "Square.isOnBoard",
    "chess_reader_create": "PgnReader.of",
    "chess_reader_feed": "PgnReader.of",
    "chess_reader_finish": "PgnReader.of",
    "chess_reader_set_file": "PgnReader.open",
    "chess_reader_next": "PgnReader.read",
    "chess_reader_peek": "PgnReader.peekTags",
    "chess_reader_skip": "PgnReader.skip",
    "chess_reader_free": "PgnReader.close",
    "chess_reader_read_rows": "PgnReader.readRows",
    "chess_reader_column_numbers": "PgnReader.columnNumbers",
    "chess_move_from_index": "Move.fromIndex",
    "chess_batch_create": "Batch.Batch",
    "chess_batch_free": "Batch.close",
    "chess_book_create": "Book.Book",
    "chess_book_create_from_bytes": "Book.fromBytes",
    "chess_book_open": "Book.open",
    "chess_book_free": "Book.close",
    "chess_openings_create": "Openings.Openings",
    "chess_openings_add_file": "Openings.addFile",
    "chess_openings_add_bytes": "Openings.addBytes",
    "chess_openings_free": "Openings.close",
    "chess_tablebase_create": "Tablebase.Tablebase",
    "chess_tablebase_open": "Tablebase.open",
    "chess_tablebase_add_folder": "Tablebase.addFolder",
    "chess_tablebase_free": "Tablebase.close",
    "chess_player_create": "Player.Player",
    "chess_player_create_rated": "Player.rated",
    "chess_player_open_uci_with_arguments": "Player.openUci",
    "chess_player_free": "Player.close",
    "chess_search_stop": "Search.stop",
    "chess_search_wait": "Search.waitFor",
    "chess_search_result": "Search.result",
    "chess_search_free": "Search.close",
}

# Other functions do the work of these.
NOT_OFFERED = {
    "chess_reader_open",
    "chess_reader_open_range",
    "chess_reader_tag",
    "chess_player_prepare",
    "chess_player_search",
    "chess_openings_open",
    "chess_player_open_uci",
    "chess_player_line_count",
    "chess_player_line_depth",
    "chess_player_review",
}

# Wrappers that are not public, on which hand-written methods build.
INTERNAL = {
    "chess_explain_fen": "Library.explainFen",
    "chess_explain_pgn": "Library.explainPgn",
    "chess_explain_pgn_reason": "Library.explainPgnReason",
    "chess_explain_pgn_place": "Library.explainPgnPlace",
    "chess_explain_epd": "Library.explainEpd",
    "chess_explain_epd_operand": "Library.explainEpdOperand",
    "chess_epd_normalize": "Library.epdNormalize",
    "chess_epd_opcode": "Library.epdOpcode",
    "chess_epd_operand": "Library.epdOperand",
    "chess_epd_moves": "Library.epdMoves",
    "chess_epd_with_operand": "Library.epdWithOperand",
    "chess_game_warning_count": "Game.warningCount",
    "chess_game_warning_reason": "Game.warningReason",
    "chess_game_warning_line": "Game.warningLine",
    "chess_game_warning_column": "Game.warningColumn",
    "chess_game_explain_edit": "Game.explainEdit",
    "chess_game_svg": "Game.drawSvg",
    "chess_game_board": "Board.cells",
    "chess_game_pieces": "Board.piecePairs",
    "chess_game_pins": "Board.pinPairs",
    "chess_game_explosion": "Game.explosionPairs",
    "chess_game_explosion_at": "History.explosionPairsAt",
    "chess_game_history_san": "History.joinedSan",
    "chess_game_nodes": "Line.nodeNumbers",
    "chess_game_nodes_san": "Line.joinedSan",
    "chess_game_arrows": "Line.arrowTriples",
    "chess_game_set_arrows": "Line.setArrowTriples",
    "chess_game_tag_name": "Tags.nameAt",
    "chess_game_tag_value": "Tags.valueAt",
    "chess_reader_tag_count": "PgnReader.tagCount",
    "chess_reader_tag_name": "PgnReader.tagName",
    "chess_reader_tag_value": "PgnReader.tagValue",
    "chess_reader_error": "PgnReader.error",
    "chess_reader_error_reason": "PgnReader.errorReason",
    "chess_reader_error_line": "PgnReader.errorLine",
    "chess_reader_error_column": "PgnReader.errorColumn",
    "chess_reader_system_error": "PgnReader.systemError",
    "chess_player_choose": "Player.chooseWithin",
    "chess_player_start": "Player.startWithin",
    "chess_player_set_clock": "Player.setClockMilliseconds",
    "chess_book_moves": "Book.movePairs",
    "chess_openings_error": "Openings.error",
    "chess_player_lines": "Player.lineNumbers",
    "chess_score_number": "Library.scoreNumber",
    "chess_score_expectation": "Library.scoreExpectation",
    "chess_player_review_range": "Player.reviewWithin",
    "chess_player_set_timeout": "Player.setTimeoutMilliseconds",
    **{
        f"chess_player_option_{part}": f"Player.option{part.title()}"
        for part in ["count", "name", "type", "value", "range", "choices"]
    },
}

RENAMED = {
    "chess_error_name": "ErrorCode.nativeName",
    "chess_piece_pack": "Piece.of",
    "chess_move_uci": "Move.toString",
    "chess_square_name": "Square.toString",
    "chess_squares_share_rank": "Square.sharesRank",
    "chess_squares_share_file": "Square.sharesFile",
    "chess_squares_share_diagonal": "Square.sharesDiagonal",
    "chess_game_play_text": "Game.play",
    "chess_game_legal_moves_from": "Game.legalMoves",
    "chess_game_explain_square": "Game.explain",
    "chess_game_explain_text": "Game.explain",
    "chess_game_clone": "Game.copy",
    "chess_game_clone_at": "Game.copyAt",
    "chess_game_position": "Game.position",
    "chess_game_targets_of": "Board.targets",
    "chess_game_has_mating_material": "Board.hasMatingMaterial",
    "chess_game_pocket": "Board.pocket",
    "chess_game_is_promoted": "Board.isPromoted",
    "chess_game_remaining_checks": "Board.remainingChecks",
    "chess_game_pocketed_at": "History.pocketedAt",
    "chess_game_history": "History.moves",
    "chess_game_start_fen": "History.startFen",
    "chess_game_describe_at": "History.describeAt",
    "chess_game_draw_policy": "Draws.policy",
    "chess_game_set_draw_policy": "Draws.setPolicy",
    "chess_game_offer_draw": "Draws.offer",
    "chess_game_accept_draw": "Draws.accept",
    "chess_game_decline_draw": "Draws.decline",
    "chess_game_draw_offer": "Draws.offeredBy",
    "chess_game_claimable_draws": "Draws.claimable",
    "chess_game_claim_draw": "Draws.claim",
    "chess_game_claim_or_offer_draw": "Draws.claimOrOffer",
    "chess_game_tag": "Tags.get",
    "chess_game_set_tag": "Tags.set",
    "chess_game_tag_count": "Tags.size",
    "chess_game_variation_moves": "Variation.moves",
    "chess_game_extend_variation": "Variation.extend",
    "chess_game_remove_variation": "Variation.remove",
    "chess_game_follow_variation": "Variation.follow",
    "chess_game_variation_parent": "Variation.parent",
    "chess_game_variation_ply": "Variation.firstPly",
    "chess_game_shift_variation": "Variation.shift",
    "chess_game_promote_variation": "Variation.promote",
    "chess_game_make_main_line": "Line.makeMainLine",
    "chess_game_go_to_line": "Line.goTo",
    "chess_game_result": "Game.result",
}

# In place of the comments that describe a number where Java has an object, or that lean on the one
# before them in the header.
DOCS = {
    "chess_error_kind": "Returns what sort of error it is.",
    "chess_error_name": "Returns its name in the C interface, such as `CHESS_ERROR_SYNTAX`.",
    "chess_game_position": "Returns the position as a value, for sets, maps and storing.",
    "chess_game_targets_of": "Returns the targets of a piece that is imagined on a square.",
    "chess_game_variations": "Returns the variations that replace the move played at a ply.",
    "chess_reader_game_start": "Returns the offset in the input of the last game's first byte.",
    "chess_player_nodes": "Returns the number of positions that the search has visited.",
    "chess_player_best_line": "Returns the search's best move, and the play that it expects next.",
}

# For the phrases that speak of what only C has.
REWORDINGS = {
    r'It is "" (?=for a|if)': "There is none ",
    r' It is "" for CHESS_NO_PIECE.*': "",
    r" Any other move gives why it is refused\.": "",
    r", CHESS_NO_PIECE, or why the move is refused": ", if any",
    r", and returns its number or why a move is refused": ", and returns it",
    r"but returns (?=CHESS_ERROR_)": "but fails with ",
    r"^Lists the CHESS_ENDING_\*": "Lists the draws",
    r"(promotes to|drops), or 0": r"\1, if any",
    r"\bCHESS_NO_MOVE\b": "{@link Move#NULL}",
}

ENUMS = {**{key: enum.name for key, enum in api.ENUMS.items()}, "piece": "Piece"}
VALUES = {"move": "Move", "square": "Square", "position": "Position"}
HANDLES = {kind: "PgnReader" if kind == "reader" else kind.title() for kind in api.HANDLES}
CLASSES = {**ENUMS, **VALUES, **HANDLES, "line": "Line"}
VIEWS = {"History": "History", "The board": "Board", "Tags": "Tags"}

# Java's own words, and the names that a wrapper's body uses.
_TAKEN = re.compile(
    "abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else"
    "|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|interface"
    "|long|native|new|null|package|private|protected|public|return|short|static|strictfp|super"
    "|switch|synchronized|this|throw|throws|transient|true|try|void|volatile|while"
    "|clone|finalize|notify|wait|call|each|handle|out|result|stored"
)


@dataclass(frozen=True)
class Place:
    owner: str
    name: str
    this: api.Argument | None
    """The argument that the object stands for, besides any handle."""


def identifier(name: str) -> str:
    return prose.camel_case(name) + "_" * bool(_TAKEN.fullmatch(name))


def place(call: api.Call) -> Place:
    listed = {**INTERNAL, **RENAMED}.get(call.c_name)
    owner, name = listed.split(".") if listed else _default_place(call)
    own_class = "Line" if owner == "Variation" else owner
    own = (each for each in call.arguments if CLASSES.get(each.type) == own_class)
    this = next((each for each in own if not each.is_list and each.type not in HANDLES), None)
    return Place(owner, name, this)


def _default_place(call: api.Call) -> tuple[str, str]:
    types = [each.type for each in call.arguments if not each.is_list]
    if call.receiver == "game":
        view = "Draws" if "draw" in call.name.split("_") else VIEWS.get(call.section, "Game")
        return "Line" if "line" in types else view, identifier(call.name)
    if call.receiver:
        return HANDLES[call.receiver], identifier(call.name)
    # A value's class comes first, so chess_piece_type is a piece's. Only an enum takes statics.
    for type_ in [*types, *ENUMS]:
        rest = re.fullmatch(rf"{type_}s?_([a-z]\w*)", call.name)
        if rest and type_ in {**ENUMS, **VALUES}:
            return CLASSES[type_], identifier(rest[1])
    return "Library", identifier(call.name)


def is_generated(call: api.Call) -> bool:
    return call.is_plain and call.c_name not in {*HAND_WRITTEN, *NOT_OFFERED}


def javadoc(doc: str, result: api.Result | None = None) -> str:
    doc = html.escape(doc, quote=False).replace("@", "&#64;").replace("*/", "*&#47;")
    doc = re.sub(r"`[a-z_]+`", lambda name: prose.camel_case(name[0]), doc)
    for pattern, words in REWORDINGS.items():
        doc = re.sub(pattern, words, doc)
    return _code(
        prose.translate(doc, member=_member, function=_link, none="nothing", result=result)
    )


def method_doc(call: api.Call, result: api.Result | None) -> str:
    if call.c_name in DOCS:
        return _code(DOCS[call.c_name])
    this = place(call).this
    doc = call.doc.replace(f"`{this.name}`", "this one") if this else call.doc
    return javadoc(doc, result) or _code(f"Calls `{call.c_name}`.")


def _code(doc: str) -> str:
    return re.sub(r"`(.*?)`", r"{@code \1}", doc).strip()


def _member(enum: api.Enum, name: str) -> str:
    return "nothing" if (enum.name, name) == ("Ending", "NONE") else f"{{@link {enum.name}#{name}}}"


def _link(call: api.Call) -> str:
    if call.c_name in HAND_WRITTEN:
        return f"{{@link {HAND_WRITTEN[call.c_name].replace('.', '#')}}}"
    if not is_generated(call) or call.c_name in INTERNAL:
        return f"{{@code {call.c_name}}}"
    return f"{{@link {place(call).owner}#{place(call).name}}}"


api.require_functions([*HAND_WRITTEN, *NOT_OFFERED, *INTERNAL, *RENAMED, *DOCS], __name__)
