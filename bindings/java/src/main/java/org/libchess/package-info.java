/**
 * FIDE chess, Chess960 and their variants. Start with {@link org.libchess.Game}.
 *
 * <p>A call that the library refuses throws {@link org.libchess.ChessException} and changes
 * nothing. No argument may be null unless it says so, and no result is. Lists and maps are
 * unmodifiable snapshots. Every class may be used from any thread.
 */
package org.libchess;
