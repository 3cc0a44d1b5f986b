import {expect, test} from 'vitest';
import {defectsOfMove, defectsOfShape} from '../../scripts/course/defects.js';
import {engine} from '../../scripts/harness/engine.js';
import {courseFor} from '../../source/course/course.js';
import {openCourse} from '../../source/course/open-course.js';
import {formatRow} from '../../source/course/row.js';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';

const firstOf = (colour, kind) =>
	courseFor(colour)
		.rows()
		.find(row => row.kind === kind && row.moves.length > 1);

/** The defects of a course in which `target` has become `replacements`. */
function defectsWith(colour, target, replacements) {
	const {rows, firstReplies} = courseFor(colour);
	const spoilt = rows().flatMap(row => (row === target ? replacements : [row]));
	return defectsOfShape(openCourse({firstReplies, rows: spoilt.map(formatRow)}), colour);
}

test('a reply with no answer is found', () => {
	const row = firstOf('red', 'follow-up');
	expect(defectsWith('red', row, [])).toContain(`${formatMoves(row.moves)} has no answer`);
});

test('Yellow must answer every first move', () => {
	const [row] = courseFor('yellow').rows();
	expect(defectsWith('yellow', row, [])).toContain(`${formatMoves(row.moves)} has no answer`);
});

test.each([
	['remember', row => [{...row, kind: 'forced'}], 'is not forced'],
	['forced', row => [{...row, kind: 'remember'}], 'should be forced'],
	['remember', row => [{...row, replies: []}], 'has the wrong replies'],
	['remember', row => [{...row, replies: row.replies.with(0, 0)}], 'has the wrong replies'],
	['remember', row => [{...row, id: 'other'}], 'has the wrong id'],
	['remember', row => [{...row, column: 7}], 'has an illegal column'],
	['follow-up', row => [{...row, plan: undefined}], 'has the wrong plan'],
	['remember', row => [row, row], 'is listed twice'],
])('a spoilt %s row is found (%#)', (kind, spoil, defect) => {
	const row = firstOf('yellow', kind);
	expect(defectsWith('yellow', row, spoil(row))).toContain(`${formatMoves(row.moves)} ${defect}`);
});

test('a row that the course does not lead to is found', () => {
	const [row] = courseFor('yellow').rows();
	const defects = defectsWith('yellow', row, [{...row, column: (row.column + 1) % 7}]);
	expect(defects.join('\n')).toMatch(/follows from no earlier row/);
});

test.each([
	['red', '', 2, 'the empty board does not keep the win'],
	['yellow', '1', 0, '1 does not keep the win'],
	['yellow', '3', 0, '3 does not keep the draw'],
])('a mistake by %s after "%s" is found', async (colour, digits, column, defect) => {
	const row = {moves: parseMoves(digits), column, kind: 'remember'};
	expect(await defectsOfMove(engine, colour, row)).toEqual([defect]);
});

test('a plan that the rule does not win is found, on both sides', async () => {
	const row = firstOf('red', 'paired-follow-up');
	const defect = expect.stringContaining('fails as worded');
	const unpaired = {...row, plan: {lead: row.plan.lead}};
	expect(await defectsOfMove(engine, 'red', unpaired)).toEqual([defect, defect]);
});
