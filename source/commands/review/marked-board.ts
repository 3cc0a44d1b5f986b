// A remark's board as text. The reader skips what marks are made of, so the drawing still reads back.

import type {Mark, Remark} from '../../coach/remark.js';
import {type Names, nameOf} from '../../match/names.js';
import {columnsOf, gridOf} from '../../rules/board.js';
import {colourNames} from '../../rules/players.js';
import {lineWord, type Rules} from '../../rules/rules.js';

const brackets: Readonly<Partial<Record<Mark['kind'], string>>> = {
	threat: '()',
	played: '[]',
	better: '{}',
	pair: '::',
	line: '""',
};

function meaningOf({kind, colour}: Mark, rules: Rules, names: Names | undefined): string {
	const name = nameOf(colour, names);
	if (kind === 'threat') return `${name} would make ${lineWord(rules)} here`;
	if (kind === 'line') return `the ${lineWord(rules)} that ${name} plans`;
	if (kind === 'pair') return 'if one player takes one, the other takes the other';
	return kind === 'played' ? `${name}'s move` : `better for ${name}`;
}

export function drawMarkedBoard({board, marks}: Remark, names?: Names): string[] {
	const {rules} = board;
	const markAt = (cell: number): Mark | undefined => marks.find(mark => mark.cell === cell);
	const face = (cell: number): string => {
		const [mark, disc] = [markAt(cell), board.cells[cell]];
		const [left, right] = (mark && brackets[mark.kind]) ?? '  ';
		return `${left}${disc ? colourNames[disc].charAt(0) : '.'}${right}`;
	};

	const shown = marks.filter(mark => mark === markAt(mark.cell));
	const facesByMeaning = new Map(
		shown.map(mark => [meaningOf(mark, rules, names), face(mark.cell)]),
	);
	const key = [...facesByMeaning].map(([meaning, each]) => `${each} ${meaning}`);
	return [
		...gridOf(rules).map((row, nth) => `${rules.rows - nth} |${row.map(face).join('')}|`),
		`    ${columnsOf(rules)
			.map(column => column + 1)
			.join('  ')}`,
		...(key.length > 0 ? [key.join('   ')] : []),
	];
}
