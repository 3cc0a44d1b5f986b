import {abilitiesOf} from '../../../engine/abilities.js';
import {describeEnding} from '../../../match/ending.js';
import {computerToMove, type Match} from '../../../match/match.js';
import {nameOfBot} from '../../../match/names.js';
import type {Viewer} from '../../../match/viewer.js';
import {describeHint, type Hints} from '../../../play/hints.js';
import {isBot, opponentOf} from '../../../rules/players.js';
import {lineWord, type Rules, standardRules} from '../../../rules/rules.js';
import {capitalise} from '../../../text/words.js';
import type {Cursor} from '../../kit/board/pieces.js';
import {aboutMarks} from '../../kit/coach/words.js';
import type {View} from '../../runtime/view.js';

const aboutHints: string =
	'A hint says how the game ends if you drop there, and nobody makes a mistake after that. ' +
	'"Win in 3" means that you win in 3 turns. A star marks the best columns.';

const aboutClicks: string =
	'You can also click on a column, on an item in a menu, or on a key at the bottom of the screen.';

const aboutGuesses: string =
	'This board is too big to work out to the end. A hint with a question mark is only a guess.';

export function aboutGame(
	rules: Rules,
	{mayHint}: Viewer,
	{theme, settings, terminal}: View,
): string[] {
	const clicks = settings.mouse && terminal.hasMouse ? [aboutClicks] : [];
	const howToPlay =
		`Rules: Red and Yellow drop discs in turn. The first with ${lineWord(rules)} in a row, column or ` +
		'diagonal wins. A full board with no line is a draw.';
	if (!mayHint) return [howToPlay, ...clicks];
	const guesses = abilitiesOf(rules).isExact ? [] : [aboutGuesses];
	return [howToPlay, ...clicks, aboutHints, ...guesses, aboutMarks(theme, rules)];
}

/** What the status bar says when nothing more pressing does. */
export function describeTurn(
	match: Match,
	viewer: Viewer,
	cursor: Cursor | undefined,
	hints: Hints | undefined,
): string | undefined {
	if (match.forfeit) {
		const isBots = isBot(match.seats[opponentOf(match.forfeit.winner)]);
		return `${describeEnding(match.forfeit, viewer.names)}.${isBots ? ' Quit to see why.' : ''}`;
	}

	const thinker = computerToMove(match);
	if (thinker) return `${isBot(thinker) ? nameOfBot(thinker) : 'The computer'} is thinking...`;
	if (!cursor) return undefined;
	const hint = hints?.[cursor.column];
	if (hint) return describeHint(cursor.column + 1, hint);

	const {rules, moves} = match.game;
	if (moves.length < 2 && rules.connect !== standardRules.connect)
		return `${capitalise(lineWord(rules))} in a row wins.`;

	const isBetweenPeople = match.seats.red === 'human' && match.seats.yellow === 'human';
	if (!isBetweenPeople || viewer.colours.length > 1) return undefined;
	return cursor.isWaiting ? 'Their turn.' : 'Your turn.';
}
