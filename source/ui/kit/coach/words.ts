import {lineWord, type Rules} from '../../../rules/rules.js';
import {faceOf} from '../board/faces.js';
import type {Piece} from '../board/pieces.js';
import type {Theme} from '../theme/theme.js';

/** For the help of any screen on which the coach marks the board. */
export function aboutMarks(theme: Theme, rules: Rules): string {
	const face = (kind: Piece['kind']): string => faceOf(theme, {kind, colour: 'red'}, '');
	return (
		`A threat is an empty hole where one more disc would make ${lineWord(rules)}. ` +
		`${face('threat')} marks a threat of Red's, and a hole with both colours is a threat of each. ${face('played')} marks the move that the coach is ` +
		`talking about, and ${face('better')} a better move. On small discs, the marks are shorter, and the move being talked about has a cross. ` +
		`${face('pair')} marks a pair of holes: when one player takes one, the other takes the other. ` +
		`In a plan's picture, ${face('gets')} is a hole that Red would get, ${face('line')} is part of Red's ` +
		`${lineWord(rules)}, and ${face('key')} is in the key column. ` +
		'Numbered discs show what would happen next. To force a win is to win whatever the other player does.'
	);
}
