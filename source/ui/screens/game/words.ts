import {describeEnding} from '../../../match/ending.js';
import {computerToMove, gameNumberOf, type Match, matchWinnerOf} from '../../../match/match.js';
import {describeMatchWin} from '../../../match/summary.js';
import type {Viewer} from '../../../match/viewer.js';
import {describeHint, type Hints} from '../../../play/hints.js';
import type {Cursor} from '../../kit/board/pieces.js';
import {aboutMarks} from '../../kit/coach/words.js';
import type {Theme} from '../../kit/theme/theme.js';

const rules: string =
	'Rules: Red and Yellow drop discs in turn. The first with four in a row, column or diagonal ' +
	'wins. A full board with no line is a draw.';

const aboutHints: string =
	'A hint says how the game ends with perfect play if you drop there. It counts the ' +
	"winner's own moves. A star marks the best columns.";

export function aboutGame({mayHint}: Viewer, theme: Theme): string[] {
	return mayHint ? [rules, aboutHints, aboutMarks(theme)] : [rules];
}

/** What the status bar says when nothing more pressing does. */
export function describeTurn(
	match: Match,
	viewer: Viewer,
	cursor: Cursor | undefined,
	hints: Hints | undefined,
): string | undefined {
	if (matchWinnerOf(match)) return describeMatchWin(match);
	if (match.forfeit) return `${describeEnding(match.forfeit)}.`;
	if (computerToMove(match)) return 'The computer is thinking...';
	if (!cursor) return undefined;
	const hint = hints?.[cursor.column];
	if (hint) return describeHint(cursor.column + 1, hint);

	const isBetweenPeople = match.seats.red === 'human' && match.seats.yellow === 'human';
	if (!isBetweenPeople) return undefined;
	if (viewer.colours.length === 1) return cursor.isWaiting ? 'Their turn.' : 'Your turn.';
	const name = viewer.names[cursor.colour];
	if (name) return `${name}'s turn.`;
	const isUntouched = gameNumberOf(match) === 1 && match.game.moves.length === 0;
	return isUntouched ? 'c: play the computer' : undefined;
}
