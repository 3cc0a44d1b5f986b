import type {Help} from '../help-screen.js';
import type {KeyHint} from '../kit/status-bar.js';
import type {Theme} from '../kit/theme/theme.js';

const aidKeys: readonly KeyHint[] = [
	['u r', 'undo, redo'],
	['t', 'hints on and off'],
	['c', 'play the computer, or change opponent'],
];

const rules: string =
	'Rules: Red and Yellow drop discs in turn. The first with four in a row, column or diagonal ' +
	'wins. A full board with no line is a draw.';

const aboutHints: string =
	'A hint says how the game ends with perfect play if you drop there. It counts the ' +
	"winner's own moves. A star marks the best columns.";

export function gameHelp({glyphs}: Theme, hasAids: boolean): Help {
	return {
		keys: [
			[`${glyphs.across} h l`, 'move the cursor'],
			['home end', 'go to the first or last column'],
			[`enter space ${glyphs.down}`, 'drop a disc'],
			['1-7', 'drop in that column'],
			...(hasAids ? aidKeys : []),
			['m esc', 'the menu'],
			['ctrl-l', 'redraw the screen'],
			['q ctrl-c', 'quit'],
		],
		paragraphs: hasAids ? [rules, aboutHints] : [rules],
	};
}
