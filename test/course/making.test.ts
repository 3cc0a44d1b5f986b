import {expect, test} from 'vitest';
import {defectsOfShape} from '../../scripts/course/defects.js';
import {Graph} from '../../scripts/course/graph.js';
import {minimise} from '../../scripts/course/minimise.js';
import {createOracle} from '../../scripts/course/oracle.js';
import {loadSolver} from '../../scripts/course/solver.js';
import {childrenOf, positionsFrom} from '../../scripts/course/strategy.js';
import {makeYellowCourse} from '../../scripts/course/yellow.js';
import {openCourse} from '../../source/course/open-course.js';
import {parseMoves} from '../../source/notation/moves.js';

const solver = loadSolver();

/** The strategy from a late opening, and its cost after each round. */
function search() {
	const graph = new Graph(createOracle(solver));
	const root = graph.positionAt(parseMoves('444441536766'));
	const costs = [];
	for (const _ of minimise(graph, root, {cautions: [4, 0.1], shuffles: 1})) {
		costs.push(positionsFrom(root).reduce((sum, position) => sum + position.chosen.cost, 0));
	}

	return {positions: positionsFrom(root), costs};
}

const first = search();

test('the search finishes a strategy, improves it, and keeps its counts true', () => {
	const {positions, costs} = first;
	expect(costs[1]).toBeLessThan(costs[0]);
	const uses = positions.flatMap(childrenOf);
	for (const position of positions.slice(1)) {
		expect(position.chosen.children).toBeDefined();
		expect(position.uses).toBe(uses.filter(each => each === position).length);
	}
});

test('the search finds the same strategy each time', () => {
	const movesOf = ({positions}) => positions.map(({moves, chosen}) => [...moves, chosen.column]);
	expect(movesOf(search())).toEqual(movesOf(first));
});

test('Yellow’s course has the commonest positions, and keeps a move that was taught', () => {
	const taught = moves => (moves.join() === '3' ? 2 : undefined);
	const course = openCourse(makeYellowCourse(solver, 0.099, taught));
	expect(defectsOfShape(course, 'yellow')).toEqual([]);
	expect([course.lookUp([3]).column, course.lookUp([0]).kind]).toEqual([2, 'remember']);
});
