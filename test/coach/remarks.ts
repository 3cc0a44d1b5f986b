import {expect} from 'vitest';
import {afterMoves} from '../../source/coach/best-line.js';
import {panel, type Remark} from '../../source/coach/remark.js';
import {columnOf} from '../../source/rules/board.js';
import {moverOf} from '../../source/rules/game.js';
import {isThreat, landingCell} from '../../source/rules/threats.js';
import {wrap} from '../../source/text/fit.js';

export const voices = [{}, {you: 'red'}, {you: 'yellow'}] as const;

/** What holds for everything that the coach says. */
export function expectSound({text, board, marks, line, plan}: Remark) {
	expect(text).toMatch(/^[A-Z][ -~]+\.$/);
	expect(text).not.toMatch(
		/undefined|false|NaN| {2}|\b[Yy]ou (is|has|wins|does|threatens|plays|takes|blocks|needs|never loses)\b/,
	);
	expect(wrap(text, 24).length, text).toBeLessThanOrEqual(panel.height);
	for (const {cell, colour, kind} of marks) {
		if (kind === 'threat') expect(isThreat(board, cell, colour), text).toBe(true);
		if (kind === 'better') expect(landingCell(board, columnOf(cell)), text).toBe(cell);
		if (kind === 'played') expect(board.cells[cell] ?? colour, text).toBe(colour);
	}

	if (line) expect(afterMoves(board, line).outcome, text).toBe(moverOf(board));
	if (plan) expect(plan.start.moves, text).toEqual(board.moves);
}
