import {lineWord, type Rules} from '../../../rules/rules.js';
import {faceOf} from '../board/faces.js';
import type {Piece} from '../board/pieces.js';
import type {Theme} from '../theme/theme.js';

/** For the help of any screen on which the coach marks the board. */
export function aboutMarks(theme: Theme, rules: Rules): string {
	const face = (kind: Piece['kind']): string => faceOf(theme, {kind, colour: 'red'}, '');
	return (
		`A threat is an empty place that would make ${lineWord(rules)}: ${face('threat')} marks one of Red's. ` +
		`${face('played')} is the move that mattered, ${face('better')} is the better move, and ` +
		'numbered discs are moves to come.'
	);
}
