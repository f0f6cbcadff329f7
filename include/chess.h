/*
 * libchess: FIDE chess, Chess960 and their variants behind a C ABI.
 * Licence: MIT OR Apache-2.0. This file is generated from src/ffi; do not edit it.
 *
 * A FIRST GAME    (build it with: cc first.c $(pkg-config --cflags --libs chess))
 *
 *     #include <chess.h>
 *     #include <stdio.h>
 *
 *     int main(void) {
 *         chess_game game = chess_game_create(CHESS_RULES_STANDARD);
 *         const char *moves[] = {"f3", "e5", "g4", "Qh4#"};
 *         for (int i = 0; i < 4; i++) {
 *             int32_t result = chess_game_play_text(game, moves[i]);
 *             if (result < 0) puts(chess_error_message(result));
 *         }
 *         if (chess_game_status(game) == CHESS_STATUS_BLACK_WON) puts("Black has won.");
 *         return chess_game_free(game);
 *     }
 *
 * CONVENTIONS
 *
 * Results. Zero or more is the answer, and a negative number is a CHESS_ERROR_* code. A call that
 *   fails leaves its game as it was. A function with nothing to report returns 0, and one that
 *   asks a question returns 1 for yes and 0 for no. A comment's `@result` says what the number
 *   stands for, and which one means that there is none. The bindings are generated from that.
 *
 * Handles are opaque numbers between 2^32 and 2^53, and none is issued twice. A freed, made-up or
 *   wrong-kind handle gets CHESS_ERROR_BAD_HANDLE, never undefined behaviour. Free each one.
 *
 * Threads. Any call may come from any thread. Calls on one handle take turns, and calls on
 *   different handles share no lock. There is no thread-local state, and nothing to initialise or
 *   shut down. After fork, the child can use new handles and those that no call was using. It must
 *   leave the others alone, and not even free them. A search is using its player until it ends.
 *
 * Text is NUL-terminated UTF-8. A `const char *` result is static and never NULL.
 *
 * Buffers belong to the caller. A function that "writes" text or "lists" items takes a buffer and
 *   its capacity, and returns the full length (for text, without the NUL). Pass (NULL, 0) to ask
 *   for the length. Text that does not fit (length >= capacity) leaves an empty string, as does an
 *   error. A list that does not fit (length > capacity) leaves the array untouched. Nothing is
 *   written past the capacity. An output may overlap an input, which is read first.
 *
 * The host is never taken down. The library does not exit or install handlers. It prints nothing,
 *   except that a bug of its own (CHESS_ERROR_INTERNAL) is described on standard error. Every call
 *   fits in a 128 KiB stack, or 1 MiB for a computer player's search.
 *
 * Limits, each refused with CHESS_ERROR_LIMIT: 4 KiB for a FEN, a move or any other short text,
 *   100,000 plies in a game, 16 MiB for a game's PGN, tags or comments, variations nested 1,000
 *   deep, perft depth 15, and 16 million live handles. A section or a function names its own.
 *
 * CONTENTS
 *
 *  1. Playing a game
 *  2. Errors
 *  3. Colours, pieces and moves
 *  4. Setting up
 *  5. Moves
 *  6. Notation
 *  7. History
 *  8. What a move does
 *  9. The board
 * 10. Variants
 * 11. A game's settings and counters
 * 12. Endings
 * 13. Resigning, draws and the arbiter
 * 14. Who can still win
 * 15. Clocks
 * 16. A client's requests
 * 17. Tags
 * 18. Annotations
 * 19. Inside a comment
 * 20. Studies
 * 21. Listing the tree
 * 22. Lists of moves
 * 23. One game as PGN
 * 24. Reading many games
 * 25. Choosing games by their tags
 * 26. Tables
 * 27. Training
 * 28. Pictures
 * 29. EPD records
 * 30. Saving
 * 31. Opening books
 * 32. Opening names
 * 33. Endgame tables
 * 34. The computer player
 * 35. A search in the background
 * 36. Analysis
 * 37. Reviewing a game
 * 38. Outside engines
 * 39. Geometry
 * 40. The library itself
 */

#ifndef CHESS_H
#define CHESS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ==============================================================================================
 * 1. Playing a game
 *
 * These six functions are all that many hosts need.
 * ============================================================================================== */

// The FIDE Laws of Chess.
#define CHESS_RULES_STANDARD 0

// The FIDE Laws with Chess960 castling.
#define CHESS_RULES_CHESS960 1

// There is no check, and taking any king wins. Pawns step one square and never promote, and there
// is no castling or en passant. Any placement is a valid start. The only automatic draw is a side
// with no move.
#define CHESS_RULES_KING_CAPTURE 2

// As CHESS_RULES_KING_CAPTURE, and a pawn on its starting row may step two empty squares.
#define CHESS_RULES_KING_CAPTURE_DOUBLE_STEP 3

// A captured piece goes to the capturer's pocket, and dropping it on an empty square is a move.
#define CHESS_RULES_CRAZYHOUSE 4

// A capture explodes the capturer and all but the pawns around it. Exploding the king wins.
#define CHESS_RULES_ATOMIC 5

// Captures are compulsory, the king is an ordinary piece, and a side with no move wins.
#define CHESS_RULES_ANTICHESS 6

// A side's third check wins.
#define CHESS_RULES_THREE_CHECK 7

// A king that reaches d4, e4, d5 or e5 wins.
#define CHESS_RULES_KING_OF_THE_HILL 8

// White has 36 pawns and no king. It wins by mate, and Black by capturing everything.
#define CHESS_RULES_HORDE 9

// The kings race to the eighth rank, and giving check is illegal.
#define CHESS_RULES_RACING_KINGS 10

// The game goes on.
#define CHESS_STATUS_IN_PROGRESS 0

// White has won.
#define CHESS_STATUS_WHITE_WON 1

// Black has won.
#define CHESS_STATUS_BLACK_WON 2

// The game is drawn.
#define CHESS_STATUS_DRAW 3

// A handle to a game.
typedef int64_t chess_game;

// A move: `from | to << 6 | promotion_type << 12`. Castling is e1g1 under standard rules, where
// the king onto its rook is read too, and only the king onto its rook in Chess960. 0 is a null
// move from a game record, which cannot be played. A drop has `from == to`, and its piece's type
// in place of a promotion.
typedef int32_t chess_move;

// Starts a game under one of CHESS_RULES_*, from the classical array or a variant's own, and
// returns its handle.
chess_game chess_game_create(int32_t rules);

// Plays from one square to another; a pawn that promotes becomes a queen. Row 0 is White's back
// rank and column 0 the a-file. Returns the captured piece, CHESS_NO_PIECE, or why the move is
// refused.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_move(chess_game game,
                        int32_t from_row,
                        int32_t from_col,
                        int32_t to_row,
                        int32_t to_col);

// Plays a move such as "Nf3", "Ng1-f3" or "g1f3", read as chess_game_parse_move reads it. Returns
// the captured piece, CHESS_NO_PIECE, or why the move is refused.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_play_text(chess_game game, const char *text);

// Returns one of CHESS_STATUS_*. It never waits for another call.
// @result status
int32_t chess_game_status(chess_game game);

// Returns CHESS_WHITE or CHESS_BLACK, or CHESS_ERROR_GAME_OVER (-1) once the game is over. It
// never waits for another call.
// @result color, none if CHESS_ERROR_GAME_OVER
int32_t chess_game_turn(chess_game game);

// Frees a game and returns 0. Freeing 0 does nothing, and freeing twice is
// CHESS_ERROR_BAD_HANDLE.
int32_t chess_game_free(chess_game game);

/* ==============================================================================================
 * 2. Errors
 *
 * The codes from -100 down are reasons to refuse a move, and the first that applies is reported,
 * but a variant's own go before CHESS_ERROR_KING_IN_CHECK. The `explain` functions give the
 * particulars. Later versions may add codes, so a host that treats some alike should ask for their
 * kind.
 * ============================================================================================== */

// The game is over.
#define CHESS_ERROR_GAME_OVER -1

// The handle was freed, was never issued, or is of another kind.
#define CHESS_ERROR_BAD_HANDLE -2

// A pointer is null, or a number is out of range.
#define CHESS_ERROR_BAD_ARGUMENT -3

// The text cannot be read.
#define CHESS_ERROR_SYNTAX -4

// The position can be read, but not played under these rules.
#define CHESS_ERROR_BAD_POSITION -5

// The text fits more than one legal move.
#define CHESS_ERROR_AMBIGUOUS_MOVE -6

// One of the limits that this file names would be exceeded.
#define CHESS_ERROR_LIMIT -7

// An allocation failed.
#define CHESS_ERROR_OUT_OF_MEMORY -8

// A bug in the library stopped the call. From then on the handle that it was using gives this
// error, until it is freed. Other handles are unharmed.
#define CHESS_ERROR_INTERNAL -9

// There is no such item: for example, no move to undo.
#define CHESS_ERROR_NOT_FOUND -10

// A file cannot be opened or read.
#define CHESS_ERROR_IO -11

// More input is needed first.
#define CHESS_ERROR_NEED_INPUT -12

// The input is in a variant or a format that this version does not know.
#define CHESS_ERROR_UNSUPPORTED -13

// Saved data, a book or a table is cut short or damaged.
#define CHESS_ERROR_CORRUPT -14

// A draw cannot be agreed before each side has moved.
#define CHESS_ERROR_TOO_EARLY -15

// That draw cannot be claimed.
#define CHESS_ERROR_NO_CLAIM -16

// The game is not at the ply that the caller expected.
#define CHESS_ERROR_WRONG_PLY -17

// The piece belongs to the side to move, but has no legal move.
#define CHESS_ERROR_NO_LEGAL_MOVE -18

// The player is searching.
#define CHESS_ERROR_BUSY -19

// A signal interrupted the wait for input. Nothing is lost, and the call can be made again.
#define CHESS_ERROR_INTERRUPTED -20

// The call needs a game in study mode.
#define CHESS_ERROR_WRONG_MODE -21

// Two games differ in their rules or their starting position.
#define CHESS_ERROR_WRONG_START -22

// The call needs a game with clocks.
#define CHESS_ERROR_NO_CLOCK -23

// The time control cannot be changed, since the clock has been started.
#define CHESS_ERROR_CLOCK_STARTED -24

// The game has changed since the revision that a request was made for, or counts none.
#define CHESS_ERROR_WRONG_REVISION -25

// An outside engine's process has ended.
#define CHESS_ERROR_ENGINE_ENDED -26

// An outside engine did not answer in time.
#define CHESS_ERROR_ENGINE_SILENT -27

// An outside engine wrote far more than an answer needs.
#define CHESS_ERROR_ENGINE_FLOOD -28

// An outside engine answered with an illegal move.
#define CHESS_ERROR_ENGINE_MOVE -29

// A square, row or column is off the board.
#define CHESS_ERROR_OFF_BOARD -100

// There is no piece on the starting square.
#define CHESS_ERROR_EMPTY_SQUARE -101

// The piece belongs to the side that is waiting.
#define CHESS_ERROR_WRONG_TURN -102

// The target holds a piece of the mover's colour, or is the starting square.
#define CHESS_ERROR_OWN_PIECE -103

// The piece does not move that way.
#define CHESS_ERROR_WRONG_SHAPE -104

// Another piece is in the way.
#define CHESS_ERROR_PATH_BLOCKED -105

// The king has no right to castle on that side.
#define CHESS_ERROR_NO_CASTLING_RIGHT -106

// The king would castle out of, through or into check.
#define CHESS_ERROR_CASTLING_THROUGH_CHECK -107

// The mover's king would be in check.
#define CHESS_ERROR_KING_IN_CHECK -108

// A pawn reaches the last row, and the move does not say what it becomes.
#define CHESS_ERROR_PROMOTION_REQUIRED -109

// The move does not promote, or not to that piece.
#define CHESS_ERROR_BAD_PROMOTION -110

// The text is a move, but fits no piece of the side to move.
#define CHESS_ERROR_NO_SUCH_MOVE -111

// The side to move can capture, and so must.
#define CHESS_ERROR_CAPTURE_REQUIRED -112

// The capture would explode the mover's own king.
#define CHESS_ERROR_OWN_KING_EXPLODES -113

// The move would give check, under rules that forbid it.
#define CHESS_ERROR_CHECK_FORBIDDEN -114

// The mover's pocket holds no such piece.
#define CHESS_ERROR_NOT_IN_POCKET -115

// The drop is on a square that is not empty, of a pawn on a back rank, or of a king.
#define CHESS_ERROR_BAD_DROP -116

// Zero or more, which is no error.
#define CHESS_KIND_NONE 0

// The rules refuse a move, or a piece that is picked up. A square that is off the board or empty
// has this kind in any call.
#define CHESS_KIND_REFUSED_MOVE 1

// The rules refuse a draw that is agreed or claimed.
#define CHESS_KIND_REFUSED_DRAW 2

// The call needs a game that is not over.
#define CHESS_KIND_GAME_OVER 3

// A text cannot be read.
#define CHESS_KIND_BAD_TEXT 4

// A position, a record or a save cannot be used, or is past a limit.
#define CHESS_KIND_BAD_INPUT 5

// The host has passed an argument that is never right.
#define CHESS_KIND_BAD_ARGUMENT 6

// The host has passed a handle that is not live.
#define CHESS_KIND_BAD_HANDLE 7

// There is no such item.
#define CHESS_KIND_NOT_FOUND 8

// Nothing is wrong, but the call must be made again later.
#define CHESS_KIND_TRY_AGAIN 9

// The system cannot open or read a file.
#define CHESS_KIND_IO 10

// The library could not carry out the call, whatever its arguments were.
#define CHESS_KIND_FAILURE 11

// An outside engine has misbehaved, and its process has been ended.
#define CHESS_KIND_ENGINE 12

// Returns what sort of error a result is, as one of CHESS_KIND_*. A negative number that is no
// code is CHESS_KIND_FAILURE.
// @result kind
int32_t chess_error_kind(int32_t error);

// Returns an error's name, such as "CHESS_ERROR_SYNTAX". It is "CHESS_OK" for zero or more, and
// "CHESS_ERROR_UNKNOWN" for a negative number that is no code.
const char *chess_error_name(int32_t error);

// Returns what an error means, as a short English phrase.
const char *chess_error_message(int32_t error);

/* ==============================================================================================
 * 3. Colours, pieces and moves
 *
 * A square is `row * 8 + col`: 0 for a1, 63 for h8. A piece is `colour * 8 + type`.
 * ============================================================================================== */

// The side that moves first.
#define CHESS_WHITE 0

// The side that moves second.
#define CHESS_BLACK 1

// An empty square, or a move that captures nothing.
#define CHESS_NO_PIECE 0

// The pawn's type.
#define CHESS_PAWN 1

// The knight's type.
#define CHESS_KNIGHT 2

// The bishop's type.
#define CHESS_BISHOP 3

// The rook's type.
#define CHESS_ROOK 4

// The queen's type.
#define CHESS_QUEEN 5

// The king's type.
#define CHESS_KING 6

// Returns the other colour.
// @result color
int32_t chess_color_other(int32_t color);

// Returns the piece of a colour and a type.
// @result piece
int32_t chess_piece_pack(int32_t color, int32_t piece_type);

// Returns a piece's colour.
// @result color
int32_t chess_piece_color(int32_t piece);

// Returns a piece's type.
// @result piece_type
int32_t chess_piece_type(int32_t piece);

// Returns a piece's code, such as "WK" or "BP": the colour, then K, Q, R, B, H (the horse, or
// knight) or P. It is "" for CHESS_NO_PIECE and "invalid" for any other number, errors included.
const char *chess_piece_code(int32_t piece);

// Returns the piece with a code, CHESS_NO_PIECE for "", or CHESS_ERROR_SYNTAX. N for the knight
// and lower case are read too.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_piece_parse(const char *code);

// Returns the move from one square to another. `promotion` is 0, or a type from CHESS_KNIGHT to
// CHESS_QUEEN. The variants have chess_move_pack_drop and chess_move_pack_king_promotion.
chess_move chess_move_pack(int32_t from, int32_t to, int32_t promotion);

// Returns the square that a move leaves.
// @result square
int32_t chess_move_from(chess_move move);

// Returns the square that a move goes to.
// @result square
int32_t chess_move_to(chess_move move);

// Returns the type that a move promotes to, or 0. A drop has its piece's type in this place.
// @result piece_type, none if CHESS_NO_PIECE
int32_t chess_move_promotion(chess_move move);

// Writes a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000".
int32_t chess_move_uci(chess_move move, char *text, int32_t capacity);

// Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either case,
// or CHESS_ERROR_SYNTAX. It needs no game, so the move need not be legal.
chess_move chess_move_from_uci(const char *uci);

/* ==============================================================================================
 * 4. Setting up
 *
 * Under standard and Chess960 rules, a wrong number of kings, a pawn on a back rank or the waiting
 * side in check is CHESS_ERROR_BAD_POSITION. Material and checks that could not arise in play are
 * accepted. The variants differ where their rules do, and crazyhouse has at most 32 pieces, 16 of
 * them pawns or promoted. A game may be over as soon as it is set up.
 * ============================================================================================== */

// Starts a Chess960 game from the array with a number from 0 to 959. The classical one is 518.
chess_game chess_game_create_chess960(int32_t number);

// Starts a game from 64 piece codes, a1 first, as chess_piece_code writes them; N for the knight
// and lower case are read too. White moves first. Under standard rules, a king and rook at home
// may castle.
chess_game chess_game_create_from_board(int32_t rules, const char *const *cells);

// Starts a game from a FEN; X-FEN and Shredder-FEN are read too. Missing trailing fields default
// to "w - - 0 1", and move number 0 reads as 1. A castling right without its king and rook is
// dropped, and so is an en passant square that no double step explains. Pockets are in brackets
// or a ninth rank, and "~" follows a promoted piece. Checks are those that remain, as in "1+3",
// or those given, as in "+2+0".
chess_game chess_game_create_from_fen(int32_t rules, const char *fen);

// Starts an existing game afresh from a FEN, which is read as chess_game_create_from_fen reads it.
// That is faster than a new game for each of many positions. The game keeps its rules, its mode,
// its draw policy and its choice of a Termination tag, and goes on counting any revisions. Its
// moves, annotations, tags, clocks and result are dropped. A FEN that is refused changes nothing,
// and chess_explain_fen says why.
int32_t chess_game_load_fen(chess_game game, const char *fen);

// Starts a game from the bytes that chess_game_position lists, under their rules and at move 1. Any
// other bytes are CHESS_ERROR_CORRUPT, or CHESS_ERROR_UNSUPPORTED for a newer rule set.
chess_game chess_game_create_from_position(const uint8_t *position, int32_t length);

// Writes a sentence on why a board is refused, naming the cell. It is "" for a good board.
int32_t chess_explain_board(int32_t rules, const char *const *cells, char *text, int32_t capacity);

// Writes a sentence on why a FEN is refused, naming the field. It is "" for a good FEN.
int32_t chess_explain_fen(int32_t rules, const char *fen, char *text, int32_t capacity);

// Starts a new game from a game's present position, with pieces placed or removed and `color` to
// move. The edits are pairs, as chess_game_pieces lists them: a piece or CHESS_NO_PIECE, then its
// square; the length counts both. The new game keeps the rules, the draw policy, the move number,
// the pockets, the counts of checks, and each castling right whose king and rook still stand where
// they did.
chess_game chess_game_edit(chess_game game, const int32_t *pairs, int32_t length, int32_t color);

// Writes a sentence on why an edited position is refused. It is "" for a good one.
int32_t chess_game_explain_edit(chess_game game,
                                const int32_t *pairs,
                                int32_t length,
                                int32_t color,
                                char *text,
                                int32_t capacity);

/* ==============================================================================================
 * 5. Moves
 * ============================================================================================== */

// An array of this many moves holds the legal moves of any position.
#define CHESS_MAX_MOVES 512

// Plays a move. Returns the captured piece, CHESS_NO_PIECE, or why the move is refused.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_play(chess_game game, chess_move move);

// Plays all of the moves and returns 0, or plays none and returns why one is refused. In that case
// its index is stored in `*refused`, unless `refused` is NULL. chess_game_explain_moves gives the
// particulars.
int32_t chess_game_play_moves(chess_game game,
                              const chess_move *moves,
                              int32_t length,
                              int32_t *refused);

// Returns a legal move as the history would record it, or why it is refused. It plays nothing.
chess_move chess_game_check_move(chess_game game, chess_move move);

// Writes a sentence on why a move is refused, such as "The knight on c3 is pinned by the bishop
// on b4." It is "" for a legal move.
int32_t chess_game_explain(chess_game game, chess_move move, char *text, int32_t capacity);

// Lists the legal moves, in no promised order. There are none once the game is over. It is fastest
// with a capacity of CHESS_MAX_MOVES or more, and may then overwrite entries after the list.
int32_t chess_game_legal_moves(chess_game game, chess_move *moves, int32_t capacity);

// Lists the legal moves of the piece on a square. There are none if it cannot be picked up.
int32_t chess_game_legal_moves_from(chess_game game,
                                    int32_t square,
                                    chess_move *moves,
                                    int32_t capacity);

// Returns the number of legal moves of the piece on a square, or why it cannot be picked up:
// CHESS_ERROR_GAME_OVER, _EMPTY_SQUARE, _WRONG_TURN or _NO_LEGAL_MOVE.
int32_t chess_game_check_square(chess_game game, int32_t square);

// Writes a sentence on why a square's piece cannot be picked up. It is "" if it has a legal move.
int32_t chess_game_explain_square(chess_game game, int32_t square, char *text, int32_t capacity);

// Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash table. Draws
// and declared endings are ignored; a line stops at a captured king or a variant's own ending. It
// works on a copy, so the game stays usable.
int64_t chess_game_perft(chess_game game, int32_t depth);

/* ==============================================================================================
 * 6. Notation
 * ============================================================================================== */

// A buffer of this many bytes holds any FEN.
#define CHESS_MAX_FEN 128

// A buffer of this many bytes holds any move in SAN, long algebraic or UCI.
#define CHESS_MAX_MOVE_TEXT 16

// Returns the one legal move that a text means, or why there is none. It does not play the move.
//
// It reads SAN, long algebraic and UCI as people write them: "0-0", "e8Q", "exd6 e.p.", "Ng1-f3",
// figurines, typographic dashes, a missing "x", needless disambiguation, "+", "#", "!" and "?",
// and piece letters in lower case. A leading "b" is the pawn first, and two squares are always
// from and to. It never guesses: two readings are CHESS_ERROR_AMBIGUOUS_MOVE, and a promotion
// without a piece is CHESS_ERROR_PROMOTION_REQUIRED. A drop is "N@f3", and a pawn's "@e4" or
// "P@e4".
chess_move chess_game_parse_move(chess_game game, const char *text);

// Writes a sentence on why a move's text is refused. It is "" if the text means one legal move.
int32_t chess_game_explain_text(chess_game game,
                                const char *move_text,
                                char *text,
                                int32_t capacity);

// Writes a legal move in standard algebraic notation, such as "Nf3", or returns why it is refused.
int32_t chess_game_san(chess_game game, chess_move move, char *text, int32_t capacity);

// Writes a legal move in long algebraic notation, such as "Ng1-f3", or returns why it is refused.
int32_t chess_game_long_algebraic(chess_game game, chess_move move, char *text, int32_t capacity);

// Writes the position as FEN, which is X-FEN in Chess960. The en passant square is given only when
// the capture is legal.
int32_t chess_game_fen(chess_game game, char *text, int32_t capacity);

/* ==============================================================================================
 * 7. History
 *
 * A game has a current point, and every query describes the game up to that point. A ply is a
 * point: 0 is the start, and the first move is played at ply 0. Unless the game is a study, playing
 * a move drops what could have been redone.
 * ============================================================================================== */

// Returns the current ply: the number of moves that lead to it.
int32_t chess_game_ply(chess_game game);

// Returns the ply that redoing every move leads to.
int32_t chess_game_last_ply(chess_game game);

// Lists the moves that lead to the current point.
int32_t chess_game_history(chess_game game, chess_move *moves, int32_t capacity);

// Writes those moves in SAN, with a space between each two.
int32_t chess_game_history_san(chess_game game, char *text, int32_t capacity);

// Writes the SAN of the move that was played at an earlier ply, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_game_san_at(chess_game game, int32_t ply, char *text, int32_t capacity);

// Lists the pieces of one colour that have been captured or have exploded, in the order in which
// they fell. In crazyhouse a piece may fall any number of times.
int32_t chess_game_captured(chess_game game, int32_t color, int32_t *pieces, int32_t capacity);

// Takes back the last move and returns it, or CHESS_ERROR_NOT_FOUND if there is none.
chess_move chess_game_undo(chess_game game);

// Plays again the move that was last taken back and returns it, or CHESS_ERROR_NOT_FOUND if there
// is none.
chess_move chess_game_redo(chess_game game);

// Undoes or redoes moves until the game is at a ply. One past the last is CHESS_ERROR_NOT_FOUND.
int32_t chess_game_go_to(chess_game game, int32_t ply);

// Returns a new game that is the same in every way, including what can be redone.
chess_game chess_game_clone(chess_game game);

// Returns a clone that has gone to a ply. The later moves can be redone in it.
chess_game chess_game_clone_at(chess_game game, int32_t ply);

/* ==============================================================================================
 * 8. What a move does
 *
 * A move's facts are a list of CHESS_FACT_COUNT numbers, read by the indices below. Where a move
 * has no such square, the entry is CHESS_NO_SQUARE.
 * ============================================================================================== */

// The move as the history records it.
#define CHESS_FACT_MOVE 0

// The side that moves.
#define CHESS_FACT_COLOR 1

// The piece that moves, or CHESS_NO_PIECE for a null move.
#define CHESS_FACT_PIECE 2

// The square that it leaves.
#define CHESS_FACT_FROM 3

// The square that it ends on. In Chess960 castling this is not the move's own target.
#define CHESS_FACT_TO 4

// The piece that is captured, or CHESS_NO_PIECE.
#define CHESS_FACT_CAPTURED 5

// The square of the piece that is captured.
#define CHESS_FACT_CAPTURED_ON 6

// In castling, the square that the rook leaves.
#define CHESS_FACT_ROOK_FROM 7

// In castling, the square that the rook ends on.
#define CHESS_FACT_ROOK_TO 8

// The type that the pawn becomes, or 0.
#define CHESS_FACT_PROMOTION 9

// 1 if it captures en passant, and otherwise 0.
#define CHESS_FACT_EN_PASSANT 10

// 1 if it gives check, mate included, and otherwise 0.
#define CHESS_FACT_CHECK 11

// 1 if it mates, and otherwise 0.
#define CHESS_FACT_CHECKMATE 12

// The length of the list, which will never change.
#define CHESS_FACT_COUNT 13

// A square among the facts that the move does not have.
#define CHESS_NO_SQUARE -1

// Lists the facts of a legal move without playing it, or returns why it is refused.
int32_t chess_game_describe_move(chess_game game,
                                 chess_move move,
                                 int32_t *facts,
                                 int32_t capacity);

// Would a legal move capture, en passant included? Any other move gives why it is refused.
int32_t chess_game_is_capture(chess_game game, chess_move move);

// Would a legal move capture en passant? Any other move gives why it is refused.
int32_t chess_game_is_en_passant(chess_game game, chess_move move);

// Would a legal move castle? Any other move gives why it is refused.
int32_t chess_game_is_castling(chess_game game, chess_move move);

// Would a legal move give check, mate included? Any other move gives why it is refused.
int32_t chess_game_gives_check(chess_game game, chess_move move);

// Lists the facts of the move that was played at an earlier ply, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_game_describe_at(chess_game game, int32_t ply, int32_t *facts, int32_t capacity);

/* ==============================================================================================
 * 9. The board
 *
 * These describe the position whoever is to move, and also when the game is over. A list of squares
 * runs from a1 to h8. An array of 64 holds any list, or of 128 where the items are pairs.
 * ============================================================================================== */

// A diagram in the letters of FEN.
#define CHESS_DIAGRAM_ASCII 0

// A diagram in figurines.
#define CHESS_DIAGRAM_UNICODE 1

// The side of the king towards the h-file.
#define CHESS_WING_KINGSIDE 0

// The side of the king towards the a-file.
#define CHESS_WING_QUEENSIDE 1

// An array of this many bytes holds any packed position.
#define CHESS_MAX_POSITION 64

// Returns the piece on a square, or CHESS_NO_PIECE.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_piece_at(chess_game game, int32_t square);

// Returns the colour of the piece on a square, or CHESS_ERROR_EMPTY_SQUARE.
// @result color, none if CHESS_ERROR_EMPTY_SQUARE
int32_t chess_game_color_at(chess_game game, int32_t square);

// Lists the piece, or CHESS_NO_PIECE, on each of the 64 squares.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_board(chess_game game, int32_t *pieces, int32_t capacity);

// Lists a side's pieces as pairs: a piece, then its square. The length counts both.
int32_t chess_game_pieces(chess_game game, int32_t color, int32_t *pairs, int32_t capacity);

// Stores the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the highest.
int32_t chess_game_bitboard(chess_game game, int32_t color, int32_t piece_type, uint64_t *bitboard);

// Returns the square of a side's king, or CHESS_ERROR_NOT_FOUND unless it has exactly one.
// @result square, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_king_square(chess_game game, int32_t color);

// Does a side have the right to castle on a wing? Castling need not be legal now.
int32_t chess_game_has_castling_right(chess_game game, int32_t color, int32_t wing);

// Returns the square of the rook with which a side has the right to castle on a wing, or
// CHESS_ERROR_NOT_FOUND if it has no such right.
// @result square, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_castling_rook(chess_game game, int32_t color, int32_t wing);

// Returns the square to which a pawn can legally capture en passant, or CHESS_ERROR_NOT_FOUND.
// @result square, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_en_passant_square(chess_game game);

// Writes the board as nine lines, with `color` at the bottom, in one of CHESS_DIAGRAM_*. Two more
// give any pockets or counts of checks.
int32_t chess_game_diagram(chess_game game,
                           int32_t color,
                           int32_t style,
                           char *text,
                           int32_t capacity);

// Is the side to move in check? There is no check in antichess, or under king-capture rules.
int32_t chess_game_is_check(chess_game game);

// Lists the squares of the pieces that give check.
int32_t chess_game_checkers(chess_game game, int32_t *squares, int32_t capacity);

// Lists the squares of a side's pieces that attack or guard a square, pinned or not.
int32_t chess_game_attackers(chess_game game,
                             int32_t square,
                             int32_t color,
                             int32_t *squares,
                             int32_t capacity);

// Lists a side's pins as pairs: the square of a piece that is pinned to its king, then that of its
// pinner. The length counts both. There are no pins where there is no check.
int32_t chess_game_pins(chess_game game, int32_t color, int32_t *pairs, int32_t capacity);

// Lists the squares that the piece on a square could step to or capture on, with no regard to the
// turn, check, castling or en passant. Returns CHESS_ERROR_EMPTY_SQUARE if there is no piece. For
// what can be played now, use chess_game_legal_moves_from.
int32_t chess_game_targets(chess_game game, int32_t square, int32_t *squares, int32_t capacity);

// Lists the same for a piece that is imagined on a square, in place of whatever stands there.
int32_t chess_game_targets_of(chess_game game,
                              int32_t piece,
                              int32_t square,
                              int32_t *squares,
                              int32_t capacity);

// Does a piece stand strictly between two squares? None does if they share no line.
int32_t chess_game_is_path_blocked(chess_game game, int32_t from, int32_t to);

// Stores the position's key in the Polyglot opening book format. As that format says, an en passant
// square counts when a pawn attacks it, even if the capture is not legal. Pockets, promoted pieces
// and checks that have been given change the key.
int32_t chess_game_hash(chess_game game, uint64_t *hash);

// Lists the position as a few bytes, for sets, maps and storing. Two positions have the same bytes
// just when their rules, pieces, turn, castling rights and legal en passant captures are the same,
// and any pockets, promoted marks and counts of checks. The bytes are the same on every platform
// and in every later version.
// @result position
int32_t chess_game_position(chess_game game, uint8_t *bytes, int32_t capacity);

/* ==============================================================================================
 * 10. Variants
 *
 * The other sections hold under every rule set. These add what only some have. A drop's facts have
 * its piece and CHESS_FACT_TO, but no CHESS_FACT_FROM or CHESS_FACT_PROMOTION.
 * ============================================================================================== */

// Writes the name that PGN's Variant tag has for a rule set, such as "Three-check".
int32_t chess_rules_pgn_name(int32_t rules, char *text, int32_t capacity);

// Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
// "threeCheck" or "3check". Any other name is CHESS_ERROR_UNSUPPORTED.
// @result rules
int32_t chess_rules_parse(const char *name);

// Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
// crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
// none of these can read fails as it does under standard rules.
// @result rules
int32_t chess_rules_of_fen(const char *fen);

// Returns the move that drops a type of piece, from CHESS_PAWN to CHESS_QUEEN, on a square.
chess_move chess_move_pack_drop(int32_t piece_type, int32_t square);

// Returns the move from one square to another that promotes to a king, as in antichess.
chess_move chess_move_pack_king_promotion(int32_t from, int32_t to);

// Returns the type of the piece that a move drops, or 0.
// @result piece_type, none if CHESS_NO_PIECE
int32_t chess_move_dropped(chess_move move);

// Counts the pieces of a type in a side's pocket. Under rules without drops there are none.
int32_t chess_game_pocket(chess_game game, int32_t color, int32_t piece_type);

// Does a square hold a piece that would go to a pocket as a pawn, since it was one?
int32_t chess_game_is_promoted(chess_game game, int32_t square);

// Lists the legal drops of a type of piece. chess_game_legal_moves has them too.
int32_t chess_game_legal_drops(chess_game game,
                               int32_t piece_type,
                               chess_move *moves,
                               int32_t capacity);

// Returns the piece that a legal move would put in the mover's pocket, or CHESS_NO_PIECE. Any other
// move gives why it is refused.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_pocketed(chess_game game, chess_move move);

// Returns the piece that the move at an earlier ply put in the mover's pocket, or CHESS_NO_PIECE.
// A ply without a move is CHESS_ERROR_NOT_FOUND.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_pocketed_at(chess_game game, int32_t ply);

// Returns how many more checks a side must give to win, or CHESS_ERROR_NOT_FOUND under rules that
// do not count them.
// @result int, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_remaining_checks(chess_game game, int32_t color);

// Lists what a legal move would explode, or returns why it is refused. The capturer and its victim
// are among the pieces, and any other move has none. The items are pairs: a piece, then its square
// before the move. The length counts both.
int32_t chess_game_explosion(chess_game game, chess_move move, int32_t *pairs, int32_t capacity);

// Lists what the move that was played at an earlier ply exploded, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_game_explosion_at(chess_game game, int32_t ply, int32_t *pairs, int32_t capacity);

/* ==============================================================================================
 * 11. A game's settings and counters
 * ============================================================================================== */

// Returns the game's CHESS_RULES_*.
// @result rules
int32_t chess_game_rules(chess_game game);

// Writes the FEN of the position at ply 0.
int32_t chess_game_start_fen(chess_game game, char *text, int32_t capacity);

// Returns the side to move, even when the game is over.
// @result color
int32_t chess_game_side_to_move(chess_game game);

// Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black moves.
int32_t chess_game_move_number(chess_game game);

// Returns the number of plies since the last capture or pawn move.
int32_t chess_game_halfmove_clock(chess_game game);

/* ==============================================================================================
 * 12. Endings
 * ============================================================================================== */

// The game is not over.
#define CHESS_ENDING_NONE 0

// The side to move is in check and has no legal move.
#define CHESS_ENDING_CHECKMATE 1

// A king was taken, under king-capture rules.
#define CHESS_ENDING_KING_CAPTURED 2

// The side to move is not in check and has no legal move.
#define CHESS_ENDING_STALEMATE 3

// Neither side has the pieces to mate.
#define CHESS_ENDING_INSUFFICIENT_MATERIAL 4

// The same position has stood five times.
#define CHESS_ENDING_FIVEFOLD_REPETITION 5

// Each side has made 75 moves without a capture or a pawn move.
#define CHESS_ENDING_SEVENTY_FIVE_MOVES 6

// The same position has stood three times.
#define CHESS_ENDING_THREEFOLD_REPETITION 7

// Each side has made 50 moves without a capture or a pawn move.
#define CHESS_ENDING_FIFTY_MOVES 8

// The players agreed to a draw.
#define CHESS_ENDING_AGREEMENT 9

// A player resigned.
#define CHESS_ENDING_RESIGNATION 10

// A player ran out of time.
#define CHESS_ENDING_TIMEOUT 11

// A game record gives the result but not its cause.
#define CHESS_ENDING_RECORDED 12

// No series of legal moves leads to mate, under CHESS_DRAWS_EXACT.
#define CHESS_ENDING_DEAD_POSITION 13

// An arbiter decided the result.
#define CHESS_ENDING_ADJUDICATION 14

// The game was called off, and has no winner.
#define CHESS_ENDING_ABORTED 15

// A variant's own way to end, such as an exploded king or a third check. It is a win, but for a
// race that both kings finish.
#define CHESS_ENDING_VARIANT 16

// Stalemate, insufficient material, fivefold repetition and 75 moves end the game by themselves.
// This is the default.
#define CHESS_DRAWS_FIDE 0

// Threefold repetition and 50 moves end it too, as on many servers.
#define CHESS_DRAWS_EARLY 1

// Only stalemate ends it by itself: for analysis, and for records that play on.
#define CHESS_DRAWS_ON_CLAIM 2

// As CHESS_DRAWS_FIDE, and a position that a short search proves dead ends the game too
// (FIDE 5.2.2).
#define CHESS_DRAWS_EXACT 3

// Returns why the game is over, as one of CHESS_ENDING_*. Their numbers are no ranking. Of those
// that apply it is the first of: an adjudication; a variant's own, checkmate, a captured king,
// stalemate; an abort; insufficient material, a dead position, fivefold repetition, 75 moves;
// threefold repetition, 50 moves; and then any other declared ending.
// @result ending
int32_t chess_game_ending(chess_game game);

// Returns how many times the present position has stood, at least 1. Positions are the same when
// the pieces, the turn, the castling rights and the legal en passant captures are, and any pockets,
// promoted marks and counts of checks.
int32_t chess_game_repetitions(chess_game game);

// Chooses one of CHESS_DRAWS_*, which may end or reopen the game at once. It has no effect under
// king-capture rules.
int32_t chess_game_set_draw_policy(chess_game game, int32_t policy);

// Returns the game's CHESS_DRAWS_*.
// @result policy
int32_t chess_game_draw_policy(chess_game game);

/* ==============================================================================================
 * 13. Resigning, draws and the arbiter
 *
 * An ending that is declared here belongs to the game's last point: it drops what could have been
 * redone, undo takes it back together with the last move, and redo restores both.
 * ============================================================================================== */

// Stands for a move where a claim needs none.
#define CHESS_NO_MOVE 0

// Ends the game as a loss for `color`, or as a draw if a short search proves that its opponent
// cannot win (FIDE 5.1.2).
int32_t chess_game_resign(chess_game game, int32_t color);

// Reports that `color` has run out of time, for a host that keeps its own clocks. That loses, or
// draws where a resignation would (FIDE 6.9).
int32_t chess_game_flag_fall(chess_game game, int32_t color);

// Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and when the
// current point is moved. If the opponent's offer stands, this accepts it.
int32_t chess_game_offer_draw(chess_game game, int32_t color);

// Accepts, for `color`, its opponent's offer. Returns CHESS_ERROR_NOT_FOUND if there is none, and
// CHESS_ERROR_TOO_EARLY before move number 2, since each side must have moved (FIDE 5.2.3).
int32_t chess_game_accept_draw(chess_game game, int32_t color);

// Declines, for `color`, its opponent's offer. Returns CHESS_ERROR_NOT_FOUND if there is none.
int32_t chess_game_decline_draw(chess_game game, int32_t color);

// Returns the colour whose offer stands, or CHESS_ERROR_NOT_FOUND.
// @result color, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_draw_offer(chess_game game);

// Lists the CHESS_ENDING_* that the side to move can claim: now, for CHESS_NO_MOVE, or with a legal
// move that it intends to play (FIDE 9.2, 9.3). Under CHESS_DRAWS_ON_CLAIM the draws that are
// otherwise automatic are among them. There are at most 5.
int32_t chess_game_claimable_draws(chess_game game,
                                   chess_move move,
                                   int32_t *endings,
                                   int32_t capacity);

// Plays the intended move, unless it is CHESS_NO_MOVE, and ends the game with a draw that
// chess_game_claimable_draws lists. A wrong claim is CHESS_ERROR_NO_CLAIM and plays nothing.
int32_t chess_game_claim_draw(chess_game game, int32_t ending, chess_move move);

// Claims a draw for `color`, whose turn it must be. Is the claim right? A wrong one is an offer of
// a draw (FIDE 9.1.2.3), and its intended move is played (9.5.3), unless that offer meets the
// opponent's.
int32_t chess_game_claim_or_offer_draw(chess_game game,
                                       int32_t color,
                                       int32_t ending,
                                       chess_move move);

// Ends the game with any finished CHESS_STATUS_*, also over a mate or an earlier result.
int32_t chess_game_adjudicate(chess_game game, int32_t status);

// Calls off a game that is in progress. It then has CHESS_STATUS_DRAW with CHESS_ENDING_ABORTED,
// and in PGN the result "*".
int32_t chess_game_abort(chess_game game);

// Removes a result that was declared or recorded, and nothing else: a mate stays, and so does an
// empty clock. A game without such a result is CHESS_ERROR_NOT_FOUND.
int32_t chess_game_reopen(chess_game game);

/* ==============================================================================================
 * 14. Who can still win
 *
 * A search looks at no more than `max_nodes` positions, and never at more than 16 million. It
 * keeps each, in about 100 bytes. It works on a copy, so the game stays usable, and gives the same
 * answer on every platform. Move counts, repetitions and declared results are ignored.
 * ============================================================================================== */

// Does a side have the pieces to mate, if the other helps? It judges material only, not where the
// pieces stand. Under king-capture rules the answer is always yes.
int32_t chess_game_has_mating_material(chess_game game, int32_t color);

// Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong: it
// is CHESS_ERROR_LIMIT if the search cannot tell. Under rules other than FIDE's and Chess960 it
// judges material.
int32_t chess_game_can_win(chess_game game, int32_t color, int64_t max_nodes);

// Lists the proof that a side can win: moves that end in its mate, and seldom the fewest. Returns
// CHESS_ERROR_NOT_FOUND if it cannot. Rules under which chess_game_can_win judges material are
// CHESS_ERROR_UNSUPPORTED.
// @result move, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_helpmate(chess_game game,
                            int32_t color,
                            int64_t max_nodes,
                            chess_move *moves,
                            int32_t capacity);

/* ==============================================================================================
 * 15. Clocks
 *
 * The library is told the time, in milliseconds on any clock of the host's. Call
 * chess_game_set_time before each request: any function that plays a move charges it at that time.
 * A take-back restores both sides' times to what they were when that turn began. The clock stands
 * still in a study, and while the game is over. Clones and saves keep it, running or not. Each
 * move's time is its CHESS_METRIC_CLOCK, and is written to PGN as %clk.
 * ============================================================================================== */

// Gives the game clocks, and its TimeControl tag. A control is spelt as that tag is, in seconds:
// "600", "180+2", "40/5400+30:1800+30", or "1/86400" for a day for each move. "300+5d" is a simple
// delay, "300+5b" Bronstein's, and "300|240" gives White and Black a control each. "-" and "?"
// mean no clocks. A side has at most 8 stages, and each number is below 10^9. It can be changed
// until the clock is started.
int32_t chess_game_set_time_control(chess_game game, const char *control);

// Writes a sentence on why a time control is refused. It is "" for a good one.
int32_t chess_explain_time_control(const char *control, char *text, int32_t capacity);

// Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
// moves cost and earn nothing. A clock that is running is left as it is.
int32_t chess_game_start_clock(chess_game game, int64_t now);

// Tells the game the time, and returns its status. A flag falls here, as in chess_game_flag_fall,
// when the time of the side to move reaches zero. An earlier time than the last is ignored, and so
// is any time in a game without clocks.
// @result status
int32_t chess_game_set_time(chess_game game, int64_t now);

// Does as chess_game_set_time does, and then stops a running clock until it is started again.
// @result status
int32_t chess_game_pause_clock(chess_game game, int64_t now);

// Returns a side's milliseconds as of the last chess_game_set_time, or CHESS_ERROR_NO_CLOCK. They
// do not go down during a simple delay.
// @result int64, none if CHESS_ERROR_NO_CLOCK
int64_t chess_game_time_left(chess_game game, int32_t color);

// Stores the time at which the flag of the side to move will fall, for the host's timer. Returns
// CHESS_ERROR_NOT_FOUND unless a clock is running.
// @result int64, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_deadline(chess_game game, int64_t *time);

// Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero.
int32_t chess_game_add_time(chess_game game, int32_t color, int64_t milliseconds);

/* ==============================================================================================
 * 16. A client's requests
 * ============================================================================================== */

// Plays a move as chess_game_play does, but returns CHESS_ERROR_WRONG_PLY unless the game is at
// `ply`, so that a stale or repeated request cannot land.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_play_at(chess_game game, int32_t ply, chess_move move);

// Plays a move as chess_game_play does, but returns CHESS_ERROR_WRONG_TURN unless it is `color`'s
// turn.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_play_as(chess_game game, int32_t color, chess_move move);

// Plays a move as chess_game_play_as does, but returns CHESS_ERROR_WRONG_REVISION unless the game
// is at `revision`, so that a stale request cannot land even after a take-back.
// @result piece, none if CHESS_NO_PIECE
int32_t chess_game_play_at_revision(chess_game game,
                                    int64_t revision,
                                    int32_t color,
                                    chess_move move);

// Starts to count the game's revisions, from 1, unless it does so already.
int32_t chess_game_track_revisions(chess_game game);

// Returns a number that every change raises, and that clones and saves keep, or
// CHESS_ERROR_NOT_FOUND if revisions are not counted. The passing of time is no change, but a flag
// fall is.
// @result int64, none if CHESS_ERROR_NOT_FOUND
int64_t chess_game_revision(chess_game game);

// Lists where a client should let the piece on a square be premoved: wherever it could go on an
// empty board, with a pawn's captures, and each castling that the king has the right to, which in
// Chess960 is onto its rook. That holds every move that the piece can have after the opponent's.
int32_t chess_game_premove_targets(chess_game game,
                                   int32_t square,
                                   int32_t *squares,
                                   int32_t capacity);

/* ==============================================================================================
 * 17. Tags
 *
 * Tags are PGN's named texts. The players' names are the tags "White" and "Black". A name is an
 * ASCII letter or digit and then any of those or `_+#=:-`, and is case-sensitive.
 * ============================================================================================== */

// Writes a tag's value, or returns CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_tag(chess_game game, const char *name, char *text, int32_t capacity);

// Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8, is
// CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_game_set_tag(chess_game game, const char *name, const char *value);

// Removes a tag, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_game_remove_tag(chess_game game, const char *name);

// Returns the number of tags.
int32_t chess_game_tag_count(chess_game game);

// Writes the name of a tag, counting from 0 in the order in which they were first set, or returns
// CHESS_ERROR_NOT_FOUND.
int32_t chess_game_tag_name(chess_game game, int32_t index, char *text, int32_t capacity);

// Writes the value of a tag, counting as chess_game_tag_name does.
int32_t chess_game_tag_value(chess_game game, int32_t index, char *text, int32_t capacity);

/* ==============================================================================================
 * 18. Annotations
 *
 * An annotation sits at a line and a ply. The line is CHESS_MAIN_LINE or a variation's number, and
 * the ply counts from the start of the game, in a variation too. A comment at ply 1 follows the
 * first move, and one at a line's first ply precedes that line's first move. A line or a ply that
 * does not exist, or in play mode lies after the current point, is CHESS_ERROR_NOT_FOUND.
 * Annotations are dropped with the moves that they belong to.
 * ============================================================================================== */

// The line of the moves that were played.
#define CHESS_MAIN_LINE 0

// Writes the comment at a ply, or "" if there is none. Several in a row are joined by spaces,
// and so is one that stands before the next move.
int32_t chess_game_comment(chess_game game,
                           int32_t line,
                           int32_t ply,
                           char *text,
                           int32_t capacity);

// Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space around it
// is dropped, and "" removes it.
int32_t chess_game_set_comment(chess_game game, int32_t line, int32_t ply, const char *text);

// Lists the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on.
int32_t chess_game_nags(chess_game game,
                        int32_t line,
                        int32_t ply,
                        int32_t *nags,
                        int32_t capacity);

// Replaces the NAGs at a ply with numbers from 0 to 255.
int32_t chess_game_set_nags(chess_game game,
                            int32_t line,
                            int32_t ply,
                            const int32_t *nags,
                            int32_t length);

// Lists the numbers of the variations that replace the move played at a ply. A variation keeps its
// number until it is removed, also in clones and saves, and no later one gets that number.
int32_t chess_game_variations(chess_game game,
                              int32_t line,
                              int32_t ply,
                              int32_t *lines,
                              int32_t capacity);

// Lists a variation's own moves.
int32_t chess_game_variation_moves(chess_game game,
                                   int32_t line,
                                   chess_move *moves,
                                   int32_t capacity);

// Returns the line that a variation leaves.
// @result line
int32_t chess_game_variation_parent(chess_game game, int32_t line);

// Returns the ply at which a variation leaves its parent: that at which its first move is played.
int32_t chess_game_variation_ply(chess_game game, int32_t line);

// Adds a variation that replaces the move played at a ply, and returns its number or why a move is
// refused. It has at least one move, and may have null moves.
// @result line
int32_t chess_game_add_variation(chess_game game,
                                 int32_t line,
                                 int32_t ply,
                                 const chess_move *moves,
                                 int32_t length);

// Adds a move to the end of a variation.
int32_t chess_game_extend_variation(chess_game game, int32_t line, chess_move move);

// Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place past the
// first or the last is CHESS_ERROR_NOT_FOUND.
int32_t chess_game_shift_variation(chess_game game, int32_t line, int32_t places);

// Removes a variation, with its annotations and its own variations. If the current point is in it,
// the game goes back to where it began.
int32_t chess_game_remove_variation(chess_game game, int32_t line);

// Returns a new game of the moves that lead to the end of a variation, for its positions and its
// SAN. It has CHESS_DRAWS_ON_CLAIM, and no tags or annotations.
chess_game chess_game_follow_variation(chess_game game, int32_t line);

/* ==============================================================================================
 * 19. Inside a comment
 *
 * A comment is prose, and commands such as "[%clk 0:04:58]". These functions change one and leave
 * the other. The comment at a ply has two parts: what follows the move that leads there, and what
 * stands before the move that is played there. At a variation's first ply the two are the same.
 * ============================================================================================== */

// `%clk`: the milliseconds left on the mover's clock.
#define CHESS_METRIC_CLOCK 0

// `%emt`: the milliseconds that the move took.
#define CHESS_METRIC_ELAPSED 1

// `%eval`: White's advantage in centipawns.
#define CHESS_METRIC_EVAL 2

// `%eval`, in place of an advantage: the moves to mate, negative if Black mates.
#define CHESS_METRIC_MATE 3

// `%eval`, after an advantage or a mate: the plies that were searched for it.
#define CHESS_METRIC_DEPTH 4

// "G" in a comment.
#define CHESS_ARROW_GREEN 0

// "R" in a comment.
#define CHESS_ARROW_RED 1

// "Y" in a comment.
#define CHESS_ARROW_YELLOW 2

// "B" in a comment.
#define CHESS_ARROW_BLUE 3

// "O" in a comment, which ChessBase writes and many programs do not read.
#define CHESS_ARROW_ORANGE 4

// "C" in a comment, which ChessBase writes and many programs do not read.
#define CHESS_ARROW_CYAN 5

// Writes the comment after the move that leads to a ply, without its commands.
int32_t chess_game_prose(chess_game game, int32_t line, int32_t ply, char *text, int32_t capacity);

// Replaces the prose after the move that leads to a ply, and keeps the commands. A text that holds
// a command is CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_game_set_prose(chess_game game, int32_t line, int32_t ply, const char *text);

// Writes the comment before the move that is played at a ply, without its commands. PGN can tell it
// from one after the last move only where a variation stands between the two.
int32_t chess_game_prose_before(chess_game game,
                                int32_t line,
                                int32_t ply,
                                char *text,
                                int32_t capacity);

// Replaces the prose before the move that is played at a ply, as chess_game_set_prose does.
int32_t chess_game_set_prose_before(chess_game game, int32_t line, int32_t ply, const char *text);

// Writes the operand of the first command with a name, such as "clk", in the comment at a ply, or
// returns CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_game_command(chess_game game,
                           int32_t line,
                           int32_t ply,
                           const char *name,
                           char *text,
                           int32_t capacity);

// Puts a command into the comment at a ply, in place of any with its name. A name is ASCII letters,
// digits, "_" and "-", and an operand has no brackets outside quotes.
int32_t chess_game_set_command(chess_game game,
                               int32_t line,
                               int32_t ply,
                               const char *name,
                               const char *operand);

// Takes every command with a name out of the comment at a ply. Was there one?
int32_t chess_game_remove_command(chess_game game, int32_t line, int32_t ply, const char *name);

// Stores one of CHESS_METRIC_* from the comment at a ply. Returns CHESS_ERROR_NOT_FOUND if it is
// absent, and CHESS_ERROR_SYNTAX if it cannot be read. For a move that the game's own clock has
// timed, CHESS_METRIC_CLOCK is a number beside the comment, which is set and removed as any metric
// is.
int32_t chess_game_metric(chess_game game,
                          int32_t line,
                          int32_t ply,
                          int32_t metric,
                          int64_t *value);

// Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
// negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without an
// evaluation is CHESS_ERROR_NOT_FOUND.
int32_t chess_game_set_metric(chess_game game,
                              int32_t line,
                              int32_t ply,
                              int32_t metric,
                              int64_t value);

// Takes a metric out of the comment at a ply, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_game_remove_metric(chess_game game, int32_t line, int32_t ply, int32_t metric);

// Lists the arrows (`%cal`) and marked squares (`%csl`) in the comment at a ply. Each is three
// numbers: one of CHESS_ARROW_*, the square at its tail, and the square at its head, which for a
// marked square is the same. One that cannot be read is CHESS_ERROR_SYNTAX.
int32_t chess_game_arrows(chess_game game,
                          int32_t line,
                          int32_t ply,
                          int32_t *triples,
                          int32_t capacity);

// Replaces the arrows and marked squares at a ply, given as chess_game_arrows lists them, and
// leaves the rest of the comment. The marked squares are written first.
int32_t chess_game_set_arrows(chess_game game,
                              int32_t line,
                              int32_t ply,
                              const int32_t *triples,
                              int32_t length);

/* ==============================================================================================
 * 20. Studies
 *
 * In study mode the current point may be on any line, and nothing is dropped unless the host asks.
 * The board, the moves, the history and the status describe the way to that point, while the
 * annotations and PGN cover the whole tree.
 *
 * A move, which may be the null move, follows the first line that has it. Otherwise it extends the
 * line at its end, or else adds a last variation. Undo goes towards the start, and redo retraces it
 * and then goes on along that line. A declared result is kept for the record, and blocks no move.
 * A function that is for a study gives CHESS_ERROR_WRONG_MODE in play mode.
 * ============================================================================================== */

// The current point is on the main line, queries stop there, and a move drops what follows. This is
// the default.
#define CHESS_MODE_PLAY 0

// The current point may be on any line, and a move drops nothing.
#define CHESS_MODE_STUDY 1

// Chooses one of CHESS_MODE_*. Going back to play mode moves the current point to where its way
// left the main line.
int32_t chess_game_set_mode(chess_game game, int32_t mode);

// Returns the game's CHESS_MODE_*.
// @result mode
int32_t chess_game_mode(chess_game game);

// Returns the line that holds the move that led to the current point. At the start it is the main
// line.
// @result line
int32_t chess_game_line(chess_game game);

// Goes to a ply of any line of a study, from where redo follows that line. In play mode the line
// must be the main line.
int32_t chess_game_go_to_line(chess_game game, int32_t line, int32_t ply);

// Drops every move that follows the current point, on any line, with its annotations. In play mode
// a result that was declared after those moves goes too.
int32_t chess_game_truncate(chess_game game);

// Makes a study's variation the continuation of the line that it left. The old continuation becomes
// the first variation there, under the promoted one's number. Annotations go with their moves, and
// the current point stays on its move.
int32_t chess_game_promote_variation(chess_game game, int32_t line);

// Promotes a study's variations until the main line leads to the end of a line.
int32_t chess_game_make_main_line(chess_game game, int32_t line);

// Adds another game's moves and annotations to a study: all that its PGN has, but for its tags and
// its result. Common moves are shared, and new ones go where playing them would put them. A comment
// or a NAG follows those that its move has, unless it repeats one of their first 64. A game with
// other rules, or from another position, is CHESS_ERROR_WRONG_START.
int32_t chess_game_merge(chess_game game, chess_game other);

// Returns the status that the game's record has, as one of CHESS_STATUS_*. In play mode that is its
// status, and for a study the status that play mode would have at the end of the main line.
// @result status
int32_t chess_game_result(chess_game game);

/* ==============================================================================================
 * 21. Listing the tree
 *
 * A node is a move with its place in the tree: CHESS_NODE_SIZE numbers, read by the indices below.
 * Nodes come in the order of PGN, so a move's variations follow it. In play mode they stop at the
 * current point.
 * ============================================================================================== */

// In place of a line: the main line with all its variations.
#define CHESS_WHOLE_TREE -1

// The line that holds the move.
#define CHESS_NODE_LINE 0

// The ply that the move leads to, where its annotations are. It is played at the ply before.
#define CHESS_NODE_PLY 1

// The move.
#define CHESS_NODE_MOVE 2

// The side that moves.
#define CHESS_NODE_COLOR 3

// The number that PGN writes before the move.
#define CHESS_NODE_MOVE_NUMBER 4

// The number of variations that it lies in.
#define CHESS_NODE_DEPTH 5

// For a variation's first move, the line that it leaves. For any other move, CHESS_NO_LINE.
#define CHESS_NODE_BRANCHES_FROM 6

// The number of NAGs after the move.
#define CHESS_NODE_NAG_COUNT 7

// 1 if a comment follows the move, even one of commands alone, and otherwise 0.
#define CHESS_NODE_HAS_COMMENT 8

// 1 if a comment stands before the move, and otherwise 0.
#define CHESS_NODE_HAS_COMMENT_BEFORE 9

// The length of a node, which will never change.
#define CHESS_NODE_SIZE 10

// A line that a node does not have.
#define CHESS_NO_LINE -1

// Lists the numbers of the nodes of a line's own moves, or of CHESS_WHOLE_TREE.
int32_t chess_game_nodes(chess_game game, int32_t line, int32_t *nodes, int32_t capacity);

// Writes the same moves in SAN, with a space between each two.
int32_t chess_game_nodes_san(chess_game game, int32_t line, char *text, int32_t capacity);

/* ==============================================================================================
 * 22. Lists of moves
 *
 * These judge moves that follow one another from a line and a ply, as chess_game_add_variation
 * would, and play none of them. With the ply CHESS_END_OF_LINE they judge as
 * chess_game_extend_variation would, or on CHESS_MAIN_LINE as chess_game_play_moves would.
 * ============================================================================================== */

// The ply after a variation's last move, or with the main line the current point.
#define CHESS_END_OF_LINE -1

// Lists the moves that some texts mean, each read as chess_game_parse_move reads it, or returns why
// one is refused. In that case its index is stored in `*refused`, unless `refused` is NULL. In a
// variation or a study, "--" and "0000" are the null move.
int32_t chess_game_parse_moves(chess_game game,
                               int32_t line,
                               int32_t ply,
                               const char *const *texts,
                               int32_t length,
                               int32_t *refused,
                               chess_move *moves,
                               int32_t capacity);

// Writes a sentence on why the first refused move of a list is refused. It is "" if none is.
int32_t chess_game_explain_moves(chess_game game,
                                 int32_t line,
                                 int32_t ply,
                                 const chess_move *moves,
                                 int32_t length,
                                 char *text,
                                 int32_t capacity);

// Writes the same for a list of texts.
int32_t chess_game_explain_texts(chess_game game,
                                 int32_t line,
                                 int32_t ply,
                                 const char *const *texts,
                                 int32_t length,
                                 char *text,
                                 int32_t capacity);

/* ==============================================================================================
 * 23. One game as PGN
 *
 * A game that was read is at its last move, with CHESS_DRAWS_ON_CLAIM. Its status follows the
 * Result tag, or else the closing marker, with CHESS_ENDING_RECORDED; an ending on the board
 * overrides both, unless the Termination tag is "adjudication". Every move is validated, in
 * variations too.
 *
 * A game that was read with a repair, such as prose that was left out or a castling right that was
 * dropped, has a warning for it. A clone keeps them, and a save does not.
 * ============================================================================================== */

// The line of the fault, from 1.
#define CHESS_PLACE_LINE 0

// Its column, in characters from 1.
#define CHESS_PLACE_COLUMN 1

// The number of the game that has it: 1, or 2 if the fault is that a second game follows.
#define CHESS_PLACE_GAME_NUMBER 2

// The offset of the first game's first byte.
#define CHESS_PLACE_GAME_START 3

// The offset after the first game's last byte, or where one that is too long was cut.
#define CHESS_PLACE_GAME_END 4

// The main line with every variation.
#define CHESS_SCOPE_TREE 0

// The main line alone.
#define CHESS_SCOPE_MAIN_LINE 1

// The moves that lead to the current point.
#define CHESS_SCOPE_PATH 2

// Each move's comments and NAGs.
#define CHESS_DETAIL_ALL 0

// Each move's NAGs, and no comments.
#define CHESS_DETAIL_NAGS 1

// The moves alone.
#define CHESS_DETAIL_MOVES 2

// Returns a new game from a text that holds exactly one. A text with none is CHESS_ERROR_NOT_FOUND,
// and one with more is CHESS_ERROR_SYNTAX.
chess_game chess_game_create_from_pgn(const char *pgn);

// Writes why that text is refused, as chess_reader_error does. It is "" for a good one.
int32_t chess_explain_pgn(const char *pgn, char *text, int32_t capacity);

// Writes that without its place, as chess_reader_error_reason does.
int32_t chess_explain_pgn_reason(const char *pgn, char *text, int32_t capacity);

// Lists that place as numbers, which are read by CHESS_PLACE_*. There are none for a good text, or
// for a fault of the whole text.
int32_t chess_explain_pgn_place(const char *pgn, int32_t *place, int32_t capacity);

// Returns the number of the game's warnings, at most 100.
int32_t chess_game_warning_count(chess_game game);

// Writes the text that a warning is about and what is wrong with it, counting from 0, or returns
// CHESS_ERROR_NOT_FOUND.
int32_t chess_game_warning_reason(chess_game game, int32_t index, char *text, int32_t capacity);

// Returns a warning's line in the input, from 1.
int64_t chess_game_warning_line(chess_game game, int32_t index);

// Returns a warning's column, in characters from 1.
int64_t chess_game_warning_column(chess_game game, int32_t index);

// Writes the game in PGN's export format, with every tag and annotation: a study whole, and any
// other game up to its current point. It ends in a blank line, so games can be joined. The tags
// Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree with the
// game. In a comment that has a closing brace, braces become parentheses, and in a tag's name any
// of `+#=:-` becomes `_`.
int32_t chess_game_pgn(chess_game game, char *text, int32_t capacity);

// Writes PGN as chess_game_pgn does, with the moves that one of CHESS_SCOPE_* chooses, and as much
// about each as one of CHESS_DETAIL_* says.
int32_t chess_game_export_pgn(chess_game game,
                              int32_t scope,
                              int32_t detail,
                              char *text,
                              int32_t capacity);

// Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has one
// that was adjudicated or aborted, or that ended in a dead position.
int32_t chess_game_set_writes_termination(chess_game game, int32_t enabled);

/* ==============================================================================================
 * 24. Reading many games
 *
 * A reader takes PGN from a file, or from bytes that the host feeds it, in memory that is bounded
 * by the largest game. Unless it is told otherwise, it reads UTF-8, Windows-1252, and UTF-16 with
 * a byte order mark. A reader that is fed returns CHESS_ERROR_NEED_INPUT when it needs more bytes
 * or chess_reader_finish; make the same call again afterwards. It has a game as soon as the line
 * of its result has ended.
 *
 * A whole file may be compressed with zstd, gzip, bzip2 or zip. A range of one, and compressed
 * bytes that are fed, are CHESS_ERROR_UNSUPPORTED at the first read.
 *
 * The file may be a pipe. While next, peek or skip waits for it, other calls on the reader go
 * ahead. Except on Windows, three things end the wait: chess_reader_free, after which the call
 * returns CHESS_ERROR_BAD_HANDLE; a signal whose handler does not have SA_RESTART, after which it
 * returns CHESS_ERROR_INTERRUPTED; and pthread_cancel. The last two lose nothing, and reading can
 * go on.
 * ============================================================================================== */

// Keep every comment, NAG and variation. This is the default.
#define CHESS_KEEP_ALL 0

// Keep the main line with its comments and NAGs. Variations are passed over, and not validated.
#define CHESS_KEEP_MAIN_LINE 1

// Keep the main line's moves, and the tags.
#define CHESS_KEEP_MOVES 2

// A handle to a PGN reader.
typedef int64_t chess_reader;

// Returns a reader of a file, or CHESS_ERROR_IO. To learn why, use chess_reader_set_file.
chess_reader chess_reader_open(const char *path);

// Returns a reader of the games that start at or after the byte `start` of a file, and before
// `end`. Adjacent ranges give each game exactly once, unless a comment holds a line that ends in a
// result and then a line of tags. Games and lines are numbered from the range's first game.
chess_reader chess_reader_open_range(const char *path, int64_t start, int64_t end);

// Returns a reader of the bytes that the host feeds it.
chess_reader chess_reader_create(void);

// Makes a reader from chess_reader_create, which has not been fed, read a file as one from
// chess_reader_open_range does. An `end` of INT64_MAX is the end of any file. After
// CHESS_ERROR_IO, chess_reader_error and chess_reader_system_error give the reason.
int32_t chess_reader_set_file(chess_reader reader, const char *path, int64_t start, int64_t end);

// Copies bytes into a reader; they may be split anywhere. Feeding a reader of a file, or one that
// is finished, is CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_reader_feed(chess_reader reader, const uint8_t *bytes, int32_t length);

// Says that no more bytes will be fed.
int32_t chess_reader_finish(chess_reader reader);

// Chooses one of CHESS_KEEP_* for the games that have not been started yet.
int32_t chess_reader_set_keep(chess_reader reader, int32_t keep);

// Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
// "windows-1251". A byte order mark at the start of the input overrides it. An unknown label is
// CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_reader_set_encoding(chess_reader reader, const char *label);

// Chooses what stands for K, Q, R, B and N in the games that have not been started yet: "KDTLS" for
// German. Anything but five different capital letters is CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_reader_set_piece_letters(chess_reader reader, const char *letters);

// Chooses whether what would be a warning is an error, for the games that have not been started
// yet. By default it is not.
int32_t chess_reader_set_strict(chess_reader reader, int32_t strict);

// Chooses whether a game has the ending that its Termination tag names, such as
// CHESS_ENDING_TIMEOUT, for the games that have not been started yet. By default it has
// CHESS_ENDING_RECORDED.
int32_t chess_reader_set_named_endings(chess_reader reader, int32_t enabled);

// Returns the next game, which the host frees; 0 at the end; or a bad game's error, after which
// reading goes on. CHESS_ERROR_IO, CHESS_ERROR_CORRUPT for a compressed file that is cut or
// damaged, and CHESS_ERROR_UNSUPPORTED for an input that is not text, are given once, and 0 from
// then on. A game for which there is no handle or memory left is reported as a bad one is, with
// its number and its bytes.
chess_game chess_reader_next(chess_reader reader);

// Returns a new game that holds what was read of the bad game that was just reported: its tags, and
// the moves and annotations before the fault. After anything else it is CHESS_ERROR_NOT_FOUND.
chess_game chess_reader_partial_game(chess_reader reader);

// Reads as far as the end of the next game's tags. Is there such a game? Whatever is wrong with it
// is left for chess_reader_next to report.
int32_t chess_reader_peek(chess_reader reader);

// Passes over the next game without playing its moves. Was there one?
int32_t chess_reader_skip(chess_reader reader);

// Writes a tag of the game that chess_reader_peek found, or returns CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_reader_tag(chess_reader reader, const char *name, char *text, int32_t capacity);

// Returns the number of that game's tags.
int32_t chess_reader_tag_count(chess_reader reader);

// Writes the name of one of that game's tags, counting from 0, or returns CHESS_ERROR_NOT_FOUND.
int32_t chess_reader_tag_name(chess_reader reader, int32_t index, char *text, int32_t capacity);

// Writes the value of one of that game's tags, counting as chess_reader_tag_name does.
int32_t chess_reader_tag_value(chess_reader reader, int32_t index, char *text, int32_t capacity);

// Writes what was wrong in the last call of set_file, next, peek, skip or read_rows, or "" if
// nothing was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop
// on b4.
int32_t chess_reader_error(chess_reader reader, char *text, int32_t capacity);

// Writes that error without its place: the offending text and the reason.
int32_t chess_reader_error_reason(chess_reader reader, char *text, int32_t capacity);

// Returns that error's line, from 1. It is 0 for no error, or one of the whole input.
int64_t chess_reader_error_line(chess_reader reader);

// Returns that error's column, in characters from 1. It is 0 when the line is.
int64_t chess_reader_error_column(chess_reader reader);

// Returns the system's own number for that error: `errno`, or on Windows that of `GetLastError`.
// It is 0 if the system did not cause it.
int64_t chess_reader_system_error(chess_reader reader);

// Returns the number of the game that was last read, refused or skipped, from 1.
int64_t chess_reader_game_number(chess_reader reader);

// Returns the offset in the input of that game's first byte.
int64_t chess_reader_game_start(chess_reader reader);

// Returns the offset after that game's last byte, which is also how far the reader has come. A game
// of more than 16 MiB is refused before its end is found, and this is then where it was cut. In a
// compressed file, the start and the end are those of the bytes that were last read from the file.
int64_t chess_reader_game_end(chess_reader reader);

// Frees a reader, closes its file and returns 0, without waiting for the file. The games that it
// gave stay valid.
int32_t chess_reader_free(chess_reader reader);

/* ==============================================================================================
 * 25. Choosing games by their tags
 *
 * A reader passes over each game that fails one of its filters, without playing its moves. Such a
 * game keeps its number. There may be 1,000 filters, each with a million values.
 *
 * A tag whose name ends in Elo, USCF, Rating, RatingDiff or PlyCount is a number, one that ends in
 * Date is a date, and any other is text. The name "date" is Date, or UTCDate where that has no
 * year. "tag:" before a name gives the tag as text, and is needed if the name does not start with
 * a capital.
 * ============================================================================================== */

// The tag is one of the values.
#define CHESS_COMPARE_EQUAL 0

// The tag is none of the values, or the game does not have it.
#define CHESS_COMPARE_NOT_EQUAL 1

// The tag is less than the one value.
#define CHESS_COMPARE_LESS 2

// The tag is the one value, or less.
#define CHESS_COMPARE_AT_MOST 3

// The tag is greater than the one value.
#define CHESS_COMPARE_GREATER 4

// The tag is the one value, or greater.
#define CHESS_COMPARE_AT_LEAST 5

// The tag's text holds one of the values. The case of ASCII letters does not count.
#define CHESS_COMPARE_CONTAINS 6

// Adds a filter for the games that have not been started yet. A `tag` such as "White|Black" is
// either of them. A date may be just a year or a month, as in "2024-03", and a game whose own is
// partly unknown passes only if it must. A name or a value that does not fit is
// CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_reader_add_filter(chess_reader reader,
                                const char *tag,
                                int32_t comparison,
                                const char *const *values,
                                int32_t length);

/* ==============================================================================================
 * 26. Tables
 *
 * In place of games, a reader can give the rows of a table, many at a time and column by column.
 * Call chess_reader_set_rows and chess_reader_add_column before anything is read. Then call
 * chess_reader_read_rows until it returns 0, and copy out each batch. From its first call the
 * settings are fixed: their functions, next, peek and skip return CHESS_ERROR_BAD_ARGUMENT.
 *
 * Variations are passed over, and not validated. WebAssembly has no tables.
 *
 *   of a game: game (its number), offset, plies, result, ending, variant, year, start_fen, and any
 *     tag as a filter names it; in a table of games also uci and san, for all its moves
 *   of a position: turn, fen, board, hash
 *   of a move: ply (from 0), move, move_index, uci, san, comment, clock, elapsed, eval, mate
 * ============================================================================================== */

// A row for each move of a main line, with the position before it.
#define CHESS_ROWS_POSITIONS 0

// A row for each game, with its last position.
#define CHESS_ROWS_GAMES 1

// A whole number.
#define CHESS_COLUMN_NUMBER 0

// A number whose 64 bits have no sign.
#define CHESS_COLUMN_HASH 1

// A number of days since 1970-01-01.
#define CHESS_COLUMN_DATE 2

// The bytes of a text in UTF-8, without a NUL.
#define CHESS_COLUMN_TEXT 3

// 64 bytes: the piece on each square from a1 to h8, or 0.
#define CHESS_COLUMN_BOARD 4

// Begins a table that has no columns yet. A reader that has begun to read games is
// CHESS_ERROR_BAD_ARGUMENT.
int32_t chess_reader_set_rows(chess_reader reader, int32_t rows);

// Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
// CHESS_ERROR_BAD_ARGUMENT.
// @result int
int32_t chess_reader_add_column(chess_reader reader, const char *name);

// Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend on it.
// With 1, the default, the caller's own thread does the work.
int32_t chess_reader_set_threads(chess_reader reader, int32_t count);

// Reads the next batch, of up to `max_rows` rows and at most 4,194,304. Was there one? It may be
// short, or even empty: it ends after 64 MiB of input, and at 64 MiB of tags. Errors are as for
// chess_reader_next. A bad game has no rows, and is reported before any that follow it.
int32_t chess_reader_read_rows(chess_reader reader, int32_t max_rows);

// Returns the number of rows in that batch.
int32_t chess_reader_row_count(chess_reader reader);

// Returns one of CHESS_COLUMN_* for a column, or CHESS_ERROR_NOT_FOUND.
// @result column_type
int32_t chess_reader_column_type(chess_reader reader, int32_t column);

// Lists a column's number in each row of the batch. For a text or a board that is its length, and
// for a missing value it is 0.
int32_t chess_reader_column_numbers(chess_reader reader,
                                    int32_t column,
                                    int64_t *numbers,
                                    int32_t capacity);

// Lists the bytes of a column's texts or boards, each row's straight after the last.
int32_t chess_reader_column_bytes(chess_reader reader,
                                  int32_t column,
                                  uint8_t *bytes,
                                  int32_t capacity);

// Lists a byte for each row: 1 if the column has a value there, and 0 if that is missing.
int32_t chess_reader_column_presence(chess_reader reader,
                                     int32_t column,
                                     uint8_t *bytes,
                                     int32_t capacity);

/* ==============================================================================================
 * 27. Training
 *
 * A batch holds up to 500,000 games behind one handle, steps them all in one call, and shows them
 * as a network's input and output. Boards and moves are always seen from White's side.
 *
 * A move's index is the same in every position. From 0 come the 1,792 pairs of squares that are a
 * queen's or a knight's move apart, by `from` and then by `to`. Then come the 44 pawn moves to a
 * last rank in that order, for each promotion from the knight to the king, and then the 64 drops
 * of each type from the pawn to the queen.
 *
 * A plane has a byte for each square, from a1 to h8:
 *
 *   0 to 11   1 for each of White's pawns, knights, bishops, rooks, queens and king; then Black's
 *   12        all 1 if Black is to move
 *   13        1 for each rook that may castle
 *   14        1 on the square of a legal en passant capture
 *   15        all the half-move clock, up to 255
 *   16        all the number of times that the position has stood before
 *   17 to 26  all the number of White's pawns to queens in hand; then Black's
 *   27        1 for each promoted piece, in crazyhouse
 *   28, 29    all the checks that White, and Black, have still to give
 * ============================================================================================== */

// Every move's index is below this, and a mask has this many bytes.
#define CHESS_MOVE_INDEX_COUNT 2332

// The planes that hold all of a position without pockets or counts of checks.
#define CHESS_STANDARD_PLANES 17

// The planes that hold all of any position.
#define CHESS_MAX_PLANES 30

// A handle to a batch of games.
typedef int64_t chess_batch;

// Returns a move's index for a network, or CHESS_ERROR_NOT_FOUND if it is legal in no position.
// @result int, none if CHESS_ERROR_NOT_FOUND
int32_t chess_move_index(chess_move move);

// Returns the move that has an index.
chess_move chess_move_from_index(int32_t index);

// Returns a batch that has no games yet.
chess_batch chess_batch_create(void);

// Frees a batch. Freeing 0 does nothing.
int32_t chess_batch_free(chess_batch batch);

// Adds `count` copies of a game as far as its current point, without its tags, clocks or
// annotations.
int32_t chess_batch_add_game(chess_batch batch, chess_game game, int32_t count);

// Adds a game for each FEN, or adds none and returns why one is refused. In that case its index is
// stored in `*refused`, unless `refused` is NULL. chess_explain_fen gives the particulars.
int32_t chess_batch_add_fens(chess_batch batch,
                             int32_t rules,
                             const char *const *fens,
                             int32_t length,
                             int32_t *refused);

// Chooses one of CHESS_DRAWS_* for every game that it has now. Positions from records need
// CHESS_DRAWS_ON_CLAIM, since a game that is drawn has no legal moves.
int32_t chess_batch_set_draw_policy(chess_batch batch, int32_t policy);

// Returns the number of its games.
int32_t chess_batch_size(chess_batch batch);

// Returns a copy of one of its games, counting from 0.
chess_game chess_batch_game(chess_batch batch, int32_t index);

// Plays a move in every game, given by its index. It passes over a game that is over, or whose
// index is -1. If one is refused then none is played, and that game's place is stored in
// `*refused`, unless `refused` is NULL.
int32_t chess_batch_step(chess_batch batch,
                         const int32_t *indices,
                         int32_t length,
                         int32_t *refused);

// Takes each game that is over back to where it was when it was added, and counts those.
// @result int
int32_t chess_batch_restart_finished(chess_batch batch);

// Lists each game's status.
// @result status
int32_t chess_batch_statuses(chess_batch batch, int32_t *statuses, int32_t capacity);

// Lists each game's side to move, even if it is over.
int32_t chess_batch_turns(chess_batch batch, int32_t *colors, int32_t capacity);

// Lists the first `count` planes of each game in turn, 64 bytes to a plane. There are 30, of which
// standard chess needs 17.
int32_t chess_batch_planes(chess_batch batch, int32_t count, uint8_t *bytes, int32_t capacity);

// Lists each game's mask in turn: a byte for each move's index, which is 1 if the move is legal.
int32_t chess_batch_masks(chess_batch batch, uint8_t *bytes, int32_t capacity);

/* ==============================================================================================
 * 28. Pictures
 *
 * The pieces are the library's own, and need no credit. An image has no ids, styles or links, so
 * any number of them can stand in one page.
 * ============================================================================================== */

// The letters of the files and the digits of the ranks.
#define CHESS_SVG_COORDINATES 1

// The squares of the move that led here.
#define CHESS_SVG_LAST_MOVE 2

// A king that is in check.
#define CHESS_SVG_CHECK 4

// The pieces in hand, under rules that have them.
#define CHESS_SVG_POCKETS 8

// The arrows and marked squares of the comment at the current point, if they can be read.
#define CHESS_SVG_ANNOTATIONS 16

// All five.
#define CHESS_SVG_ALL 31

// Writes the board as an SVG image with `color` at the bottom. It is `size` pixels wide, or with 0
// fills whatever holds it. `parts` is a sum of CHESS_SVG_*. Any `triples` are more arrows and
// marked squares, given as chess_game_arrows lists them.
int32_t chess_game_svg(chess_game game,
                       int32_t color,
                       int32_t size,
                       int32_t parts,
                       const int32_t *triples,
                       int32_t length,
                       char *text,
                       int32_t capacity);

/* ==============================================================================================
 * 29. EPD records
 *
 * A record is one line: the first four fields of a FEN, and then operations such as
 * `bm Qg6; id "WAC.001";`. Each function checks the whole record. The moves of am, bm, pm, pv, sm
 * and sv must be legal, and acd, acn, ce, dm, fmvn, hmvc and rc take an integer. A record has at
 * most 4 KiB and 100 operations.
 * ============================================================================================== */

// Starts a game from a record's position, with the counters of its hmvc and fmvn.
chess_game chess_game_create_from_epd(int32_t rules, const char *epd);

// Writes a sentence on why a record is refused, naming the field or the opcode. It is "" for a good
// record.
int32_t chess_explain_epd(int32_t rules, const char *epd, char *text, int32_t capacity);

// Writes the game's position as an EPD record without operations.
int32_t chess_game_epd(chess_game game, char *text, int32_t capacity);

// Writes a record in the standard form: its operations sorted, and their moves in SAN.
int32_t chess_epd_normalize(int32_t rules, const char *epd, char *text, int32_t capacity);

// Writes one of a record's opcodes, counting from 0, or returns CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_epd_opcode(int32_t rules,
                         const char *epd,
                         int32_t index,
                         char *text,
                         int32_t capacity);

// Writes an operation's operands, or returns CHESS_ERROR_NOT_FOUND. One string comes without its
// quotes and escapes.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_epd_operand(int32_t rules,
                          const char *epd,
                          const char *opcode,
                          char *text,
                          int32_t capacity);

// Lists an operation's moves. Those of pv and sv follow one another. An operation that the record
// lacks has none.
int32_t chess_epd_moves(int32_t rules,
                        const char *epd,
                        const char *opcode,
                        chess_move *moves,
                        int32_t capacity);

// Writes a record in the standard form, with one operation added or replaced. Moves may be in any
// notation, with spaces between them. Other text is quoted as one string, unless it is a number or
// "" and the opcode does not call for a string.
int32_t chess_epd_with_operand(int32_t rules,
                               const char *epd,
                               const char *opcode,
                               const char *operand,
                               char *text,
                               int32_t capacity);

// Writes a sentence on why that is refused. It is "" for a good record and operation.
int32_t chess_explain_epd_operand(int32_t rules,
                                  const char *epd,
                                  const char *opcode,
                                  const char *operand,
                                  char *text,
                                  int32_t capacity);

/* ==============================================================================================
 * 30. Saving
 * ============================================================================================== */

// Lists the bytes of the whole game: its rules, policy, mode, start, moves, current point, what
// can be redone, offer, ending, clocks, revision, tags and annotations. They are the same on every
// platform, and every later version of the library restores them.
int32_t chess_game_save(chess_game game, uint8_t *bytes, int32_t capacity);

// Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
// CHESS_ERROR_CORRUPT, and a newer format, rule set or section is CHESS_ERROR_UNSUPPORTED.
chess_game chess_game_restore(const uint8_t *bytes, int32_t length);

/* ==============================================================================================
 * 31. Opening books
 *
 * A book is in the Polyglot format, of up to 1 GiB, and is held in memory.
 * ============================================================================================== */

// A handle to an opening book.
typedef int64_t chess_book;

// Returns the book in a file. One that is cut inside an entry, or whose keys are out of order, is
// CHESS_ERROR_CORRUPT.
chess_book chess_book_open(const char *path);

// Returns the book in a file's bytes.
chess_book chess_book_create_from_bytes(const uint8_t *bytes, int32_t length);

// Returns an empty book, to add games to.
chess_book chess_book_create(void);

// Frees a book. A player that was given it keeps it. Freeing 0 does nothing.
int32_t chess_book_free(chess_book book);

// Lists the legal moves that a book has for a game's position, heaviest first, as pairs of a move
// and its weight. The length counts both. A move of weight 0 is left out.
int32_t chess_book_moves(chess_book book, chess_game game, int32_t *pairs, int32_t capacity);

// Returns one of a book's moves, with a chance in proportion to its weight, or
// CHESS_ERROR_NOT_FOUND. The same seed gives the same move in the same position.
// @result move, none if CHESS_ERROR_NOT_FOUND
chess_move chess_book_choose(chess_book book, chess_game game, int64_t seed);

// Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if its side
// won, none if it lost, and otherwise 1.
int32_t chess_book_add_game(chess_book book, chess_game game, int32_t max_plies);

// Drops each move whose weight is less than `min_weight`.
int32_t chess_book_prune(chess_book book, int32_t min_weight);

// Lists the bytes of a book's file. Where a weight is past 65,535, its position's are scaled down.
int32_t chess_book_save(chess_book book, uint8_t *bytes, int32_t capacity);

/* ==============================================================================================
 * 32. Opening names
 *
 * Names belong to positions, so a transposition finds its name. A game has that of the last named
 * position on the way to its current point.
 * ============================================================================================== */

// A handle to the names of openings.
typedef int64_t chess_openings;

// Returns the names that chess_openings_add_file reads. To learn why a file is refused, use that.
chess_openings chess_openings_open(const char *path);

// Returns an empty set of names, to add lists to.
chess_openings chess_openings_create(void);

// Frees the names. Freeing 0 does nothing.
int32_t chess_openings_free(chess_openings openings);

// Adds the list in a file of up to 64 MiB, or in a folder's a.tsv to e.tsv. A list is a table with
// tabs between columns named eco, name and pgn, as Lichess's are, or else PGN with the tags ECO,
// Opening and Variation. A position keeps its first name, and a list with a fault adds nothing.
int32_t chess_openings_add_file(chess_openings openings, const char *path);

// Adds the list in a file's bytes.
int32_t chess_openings_add_bytes(chess_openings openings, const uint8_t *bytes, int32_t length);

// Writes where and why the last list was refused. It is "" if it was not.
int32_t chess_openings_error(chess_openings openings, char *text, int32_t capacity);

// Writes the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or returns
// CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_openings_name(chess_openings openings, chess_game game, char *text, int32_t capacity);

// Writes the ECO code of a game's opening, such as "C60", or returns CHESS_ERROR_NOT_FOUND.
// @result text, none if CHESS_ERROR_NOT_FOUND
int32_t chess_openings_eco(chess_openings openings, chess_game game, char *text, int32_t capacity);

// Returns the ply at which a game stood in the position that names it, or CHESS_ERROR_NOT_FOUND.
// @result int, none if CHESS_ERROR_NOT_FOUND
int32_t chess_openings_ply(chess_openings openings, chess_game game);

/* ==============================================================================================
 * 33. Endgame tables
 *
 * These are Syzygy tables of up to seven pieces, for standard chess and Chess960. Other rules are
 * CHESS_ERROR_UNSUPPORTED. A position that has a castling right or needs a missing table is
 * CHESS_ERROR_NOT_FOUND, and one that needs a cut or damaged table CHESS_ERROR_CORRUPT. Files are
 * read when they are needed, through a cache of 16 MiB, and threads may probe at once.
 * ============================================================================================== */

// A handle to some endgame tables.
typedef int64_t chess_tablebase;

// Returns the .rtbw and .rtbz tables in a folder. A folder that has none is CHESS_ERROR_NOT_FOUND.
chess_tablebase chess_tablebase_open(const char *folder);

// Returns a tablebase that has no tables yet.
chess_tablebase chess_tablebase_create(void);

// Frees a tablebase. A player that was given it keeps its tables. Freeing 0 does nothing.
int32_t chess_tablebase_free(chess_tablebase tables);

// Adds the tables in a folder.
int32_t chess_tablebase_add_folder(chess_tablebase tables, const char *folder);

// Adds a copy of one table, whose file has a name such as "KRvK.rtbw".
int32_t chess_tablebase_add_bytes(chess_tablebase tables,
                                  const char *name,
                                  const uint8_t *bytes,
                                  int32_t length);

// Returns the most pieces that one of its tables has, kings included.
int32_t chess_tablebase_max_pieces(chess_tablebase tables);

// Stores the result for the side to move, if the half-move clock were 0, and returns 0. It is 2
// for a win, 0 for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those
// into a draw.
int32_t chess_tablebase_wdl(chess_tablebase tables, chess_game game, int32_t *value);

// Stores the plies to a capture, a pawn's move or mate, with the sign of the result, and returns 0.
// It is past 100 where the fifty-move rule draws, and may be one less than the truth.
int32_t chess_tablebase_dtz(chess_tablebase tables, chess_game game, int32_t *value);

// Returns the move that keeps the best result, given the game's half-move clock and repetitions.
// The winner hurries to reset that clock, and the loser puts it off.
chess_move chess_tablebase_best_move(chess_tablebase tables, chess_game game);

/* ==============================================================================================
 * 34. The computer player
 *
 * A player searches a copy of the game, which stays usable meanwhile. A searching player can be
 * stopped, read and freed from any thread without waiting; a second search is CHESS_ERROR_BUSY. A
 * search needs 1 MiB of stack, and always returns a legal move, however soon it is ended.
 * ============================================================================================== */

// The weakest level: an opponent for a beginner.
#define CHESS_MIN_LEVEL 1

// The strongest level. It alone has no limit of its own, so give it a time or another limit.
#define CHESS_MAX_LEVEL 10

// The lowest rating of a rated player.
#define CHESS_MIN_RATING 600

// The highest rating of a rated player.
#define CHESS_MAX_RATING 2800

// The score is an advantage in hundredths of a pawn.
#define CHESS_SCORE_CENTIPAWNS 0

// The score is the number of moves in which the side mates or takes a king. If it is negative, the
// opponent does.
#define CHESS_SCORE_MATE 1

// A handle to a computer player.
typedef int64_t chess_player;

// Returns a player of a level from 1 to 10.
chess_player chess_player_create(int32_t level);

// Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's UCI_Elo,
// and not FIDE's or a website's. It counts nodes and not time, so it is as strong on any machine
// that is given the time to finish.
chess_player chess_player_create_rated(int32_t rating);

// Frees a player, and ends its search as chess_player_stop does. Freeing 0 does nothing.
int32_t chess_player_free(chess_player player);

// Returns the player's level. That of a rated player or an outside engine is 0.
int32_t chess_player_level(chess_player player);

// Returns the rating that the player was made with, or CHESS_ERROR_NOT_FOUND.
// @result int, none if CHESS_ERROR_NOT_FOUND
int32_t chess_player_rating(chess_player player);

// Writes the name that an outside engine gives itself, or else the library's name and version.
int32_t chess_player_name(chess_player player, char *text, int32_t capacity);

// Chooses a move within a time, and does not play it. With 0 milliseconds, only the player's own
// limits or chess_player_stop end the search.
chess_move chess_player_choose(chess_player player, chess_game game, int32_t milliseconds);

// The first half of chess_player_choose, which returns at once. It copies the game and starts the
// time. From then on the search counts as running, so a stop that comes before another thread has
// called chess_player_search is not lost.
int32_t chess_player_prepare(chess_player player, chess_game game, int32_t milliseconds);

// The second half: runs the prepared search and returns its move, or CHESS_ERROR_NOT_FOUND if none
// is waiting. Call it once for each chess_player_prepare, even after a stop.
chess_move chess_player_search(chess_player player);

// Makes a running search return its best move so far. Returns 1 if there was one; otherwise it
// returns 0 and has no effect.
// @result bool
int32_t chess_player_stop(chess_player player);

// Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away.
int32_t chess_player_set_max_depth(chess_player player, int32_t plies);

// Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away.
int32_t chess_player_set_max_nodes(chess_player player, int64_t nodes);

// Gives the next search, and only that one, a clock of which it spends a fitting share. The times
// are in milliseconds. `moves_to_go` is the number of moves until more time is given, or 0.
int32_t chess_player_set_clock(chess_player player,
                               int32_t remaining,
                               int32_t increment,
                               int32_t moves_to_go);

// Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB on
// level 10, and far less below. During a search this is CHESS_ERROR_BUSY.
int32_t chess_player_set_table_size(chess_player player, int32_t mebibytes);

// Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated player, and
// a search that has both a seed and a node limit keep to one. Where there are no threads, more is
// CHESS_ERROR_UNSUPPORTED. During a search this is CHESS_ERROR_BUSY.
int32_t chess_player_set_threads(chess_player player, int32_t count);

// Gives later searches a book as it is now, whose moves they play at once and without a score. A
// review and a search for several lines do not use it. An empty book takes it away.
int32_t chess_player_set_book(chess_player player, chess_book book);

// Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
// centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine has
// its own option, so for one this is CHESS_ERROR_UNSUPPORTED.
int32_t chess_player_set_tablebase(chess_player player, chess_tablebase tables);

// Forgets earlier searches, as for a new game. During a search this is CHESS_ERROR_BUSY.
int32_t chess_player_clear(chess_player player);

// Forgets earlier searches and fixes the player's chance, which otherwise differs for each player.
// With a node limit too, and no time limit, its choice then depends on nothing but the game and
// the settings, on any platform. During a search this is CHESS_ERROR_BUSY.
int32_t chess_player_set_seed(chess_player player, int64_t seed);

// Returns the depth in plies that the running search, or else the last one, has completed.
int32_t chess_player_depth(chess_player player);

// Returns the number of positions that it has visited.
int64_t chess_player_nodes(chess_player player);

// Stores its score for the side to move, and returns that score's CHESS_SCORE_* kind, or
// CHESS_ERROR_NOT_FOUND if it has none yet.
// @result score_kind, none if CHESS_ERROR_NOT_FOUND
int32_t chess_player_score(chess_player player, int32_t *value);

// Lists its best move and the play that it expects to follow. CHESS_MAX_MOVES always suffices.
int32_t chess_player_best_line(chess_player player, chess_move *moves, int32_t capacity);

/* ==============================================================================================
 * 35. A search in the background
 *
 * The library runs it on a thread of its own, so the host needs no thread and no stack for it. Its
 * handle never touches a later search of the same player. Its depth, score and best line are read
 * from the player.
 * ============================================================================================== */

// A handle to one search.
typedef int64_t chess_search;

// Starts the search that chess_player_choose would run, and returns at once. From then on it counts
// as running. Where there are no threads this is CHESS_ERROR_UNSUPPORTED, and where the system
// refuses one CHESS_ERROR_OUT_OF_MEMORY.
chess_search chess_player_start(chess_player player, chess_game game, int32_t milliseconds);

// Makes a search end with its best move so far, and does not wait. Was it still running?
int32_t chess_search_stop(chess_search search);

// Waits for a search to end, but no longer than a time, which may be 0. Has it ended?
int32_t chess_search_wait(chess_search search, int32_t milliseconds);

// Waits for a search to end, and returns its move. If its player was freed first, that is
// CHESS_ERROR_BAD_HANDLE.
chess_move chess_search_result(chess_search search);

// Stops a search, waits for its end so that its player is free, and frees it. Freeing 0 does
// nothing.
int32_t chess_search_free(chess_search search);

/* ==============================================================================================
 * 36. Analysis
 *
 * A line is a first move, and the play that the player expects to follow. The lines are those of
 * the running search, or else of the last one, and are numbered from 0 for the best. An index past
 * the last is CHESS_ERROR_NOT_FOUND.
 * ============================================================================================== */

// Makes later searches find the best lines for 1 to 512 first moves, or for as many as are legal.
// An outside engine without the option MultiPV gives CHESS_ERROR_UNSUPPORTED for more than one.
int32_t chess_player_set_lines(chess_player player, int32_t count);

// Lets the next search, and only that one, choose among these moves. That search fails if one of
// them is illegal. An empty list allows every move.
int32_t chess_player_set_candidates(chess_player player, const chess_move *moves, int32_t length);

// Returns the number of lines that the player has found.
int32_t chess_player_line_count(chess_player player);

// Lists a line's moves. CHESS_MAX_MOVES always suffices.
int32_t chess_player_line(chess_player player, int32_t index, chess_move *moves, int32_t capacity);

// Returns the depth in plies to which a line was searched.
int32_t chess_player_line_depth(chess_player player, int32_t index);

// Stores a line's score for a colour, and returns that score's CHESS_SCORE_* kind, or
// CHESS_ERROR_NOT_FOUND if it has none. A book's move has none, and an outside engine may give
// none.
// @result score_kind, none if CHESS_ERROR_NOT_FOUND
int32_t chess_player_line_score(chess_player player, int32_t index, int32_t color, int32_t *value);

// Lists every line at one moment, which the calls above cannot during a search. Each has five
// numbers and then its moves. They are its depth, its score's kind or CHESS_ERROR_NOT_FOUND, the
// value for the side to move, the value for White, and the count of its moves.
int32_t chess_player_lines(chess_player player, int32_t *numbers, int32_t capacity);

// Writes moves that follow one another from the current point, in SAN with their numbers, such as
// "12... Nf6 13. e5".
int32_t chess_game_numbered_san(chess_game game,
                                const chess_move *moves,
                                int32_t length,
                                char *text,
                                int32_t capacity);

// Stores a score as one number, which is greater for a better score. It is the centipawns, up to
// 50,000, or else 100,000 less the moves to mate, with the score's sign.
int32_t chess_score_number(int32_t score_kind, int32_t value, int32_t *number);

// Returns the points that a side with this score can expect, in thousandths. The curve is the one
// that Lichess fitted to its players' games.
int32_t chess_score_expectation(int32_t score_kind, int32_t value);

/* ==============================================================================================
 * 37. Reviewing a game
 *
 * A review counts as a search: it works on a copy, and needs as much stack. Other threads may ask
 * for its progress, stop it, or free its player. It writes to the game only at its end, and if the
 * moves have changed by then it is CHESS_ERROR_WRONG_PLY.
 * ============================================================================================== */

// Reviews a game's main line with a time for each position, and returns the number of moves that
// it has annotated. Each gets an evaluation. One that gives away enough gets "?!", "?" or "??",
// unless it has such a mark, and the better line as a variation. After chess_player_stop, only the
// moves that were done are annotated. With 0 milliseconds, the player needs a limit of its own.
// @result int
int32_t chess_player_review(chess_player player, chess_game game, int32_t milliseconds);

// Reviews only the moves that are played from the ply `start` to before the ply `end`, and returns
// their number. Ranges that follow one another cost no more searches than one review, so a host
// with one thread can show progress between them.
// @result int
int32_t chess_player_review_range(chess_player player,
                                  chess_game game,
                                  int32_t start,
                                  int32_t end,
                                  int32_t milliseconds);

// Returns how much of the running review, or else the last one, is done, in thousandths.
int32_t chess_player_review_progress(chess_player player);

/* ==============================================================================================
 * 38. Outside engines
 *
 * A program that speaks UCI is a player like any other, and freeing the player ends its process.
 * One that dies, hangs, floods its output or answers with an illegal move is ended, and from then
 * on gives that error, of the kind CHESS_KIND_ENGINE. Rules that it lacks are
 * CHESS_ERROR_UNSUPPORTED. Its options are numbered from 0. The library's own player has none.
 * ============================================================================================== */

// It takes "true" or "false".
#define CHESS_OPTION_CHECK 0

// It takes a whole number in a range.
#define CHESS_OPTION_SPIN 1

// It takes one of some choices.
#define CHESS_OPTION_COMBO 2

// It takes "", and makes the engine do something.
#define CHESS_OPTION_BUTTON 3

// It takes any text.
#define CHESS_OPTION_STRING 4

// Starts an engine, without a shell, and returns it as a player. A name with no folder is looked
// for in PATH. One that cannot be started is CHESS_ERROR_IO, and it has 10 seconds to be ready.
chess_player chess_player_open_uci(const char *path);

// Starts an engine with up to 256 arguments on its command line.
chess_player chess_player_open_uci_with_arguments(const char *path,
                                                  const char *const *arguments,
                                                  int32_t length);

// Sets an engine's option, whose name may be in any case, and waits until the engine is ready. An
// unknown name is CHESS_ERROR_NOT_FOUND. A value that the option does not take, or that has a
// control character, is CHESS_ERROR_BAD_ARGUMENT. So is any value for UCI_Chess960 or UCI_Variant,
// which follow the game.
int32_t chess_player_set_option(chess_player player, const char *name, const char *value);

// Sets how long an engine may be late with an answer before it counts as hung. It is 5 seconds at
// first.
int32_t chess_player_set_timeout(chess_player player, int32_t milliseconds);

// Returns the number of an engine's options.
int32_t chess_player_option_count(chess_player player);

// Writes an option's name.
int32_t chess_player_option_name(chess_player player, int32_t index, char *text, int32_t capacity);

// Returns what an option takes, as one of CHESS_OPTION_*.
// @result option_type
int32_t chess_player_option_type(chess_player player, int32_t index);

// Writes the value that an option last got, or else its default.
int32_t chess_player_option_value(chess_player player, int32_t index, char *text, int32_t capacity);

// Lists the least and the greatest number that a spin option takes. Any other option has none.
int32_t chess_player_option_range(chess_player player,
                                  int32_t index,
                                  int64_t *bounds,
                                  int32_t capacity);

// Writes the choices of a combo option, with a line feed after each.
int32_t chess_player_option_choices(chess_player player,
                                    int32_t index,
                                    char *text,
                                    int32_t capacity);

/* ==============================================================================================
 * 39. Geometry
 *
 * These need no game. A square that is off the board is CHESS_ERROR_OFF_BOARD.
 * ============================================================================================== */

// Returns the square at a row and a column.
// @result square
int32_t chess_square_at(int32_t row, int32_t col);

// Are a row and a column both on the board?
int32_t chess_is_on_board(int32_t row, int32_t col);

// Returns a square's row: 0 for rank 1.
int32_t chess_square_row(int32_t square);

// Returns a square's column: 0 for the a-file.
int32_t chess_square_col(int32_t square);

// Returns the square with a name such as "e4" or "E4", or CHESS_ERROR_SYNTAX.
// @result square
int32_t chess_square_parse(const char *name);

// Writes a square's name, such as "e4".
int32_t chess_square_name(int32_t square, char *text, int32_t capacity);

// Is a square light, as h1 is?
int32_t chess_square_is_light(int32_t square);

// Are two squares on one rank?
int32_t chess_squares_share_rank(int32_t first, int32_t second);

// Are two squares on one file?
int32_t chess_squares_share_file(int32_t first, int32_t second);

// Are two squares on one diagonal? A square shares each of its lines with itself.
int32_t chess_squares_share_diagonal(int32_t first, int32_t second);

// Lists the squares strictly between two squares, starting next to `from`. There are at most 6, and
// none if the two share no line.
int32_t chess_squares_between(int32_t from, int32_t to, int32_t *squares, int32_t capacity);

// Does a piece ever move from one square to the other under these rules, castling aside? A pawn's
// steps and captures all count.
int32_t chess_piece_fits_shape(int32_t rules, int32_t piece, int32_t from, int32_t to);

/* ==============================================================================================
 * 40. The library itself
 * ============================================================================================== */

// Returns the library's version, such as "1.1.0".
const char *chess_version(void);

// Returns the number of handles that have not been freed, so that a host's tests can find leaks.
int32_t chess_live_handles(void);

// Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
// processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names
// another that it has. Every path gives the same answers.
const char *chess_cpu_path(void);

#ifdef __cplusplus
}
#endif

#endif /* CHESS_H */
