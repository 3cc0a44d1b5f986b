// Writes both courses to source/course/. docs/maintainers/course-making.md says how.
import {writeFileSync} from 'node:fs';
import type {CourseData} from '../../source/course/open-course.js';
import type {Colour} from '../../source/rules/players.js';
import {Graph} from './graph.js';
import {type Effort, minimise} from './minimise.js';
import {createOracle} from './oracle.js';
import {makeRedCourse} from './red.js';
import {loadSolver} from './solver.js';
import {positionsFrom} from './strategy.js';
import {makeYellowCourse} from './yellow.js';

const effort: Effort = {cautions: [0.5, 0.25, 0.1, 0.05, 0.02], shuffles: 100};
/** Yellow's course has a move for each position that is met in this share of games. */
const leastFrequency: number = 0.0022;

function report(news: string): void {
	console.log(`${Math.round(performance.now() / 1000)} s: ${news}`);
}

function save(colour: Colour, data: CourseData): void {
	const file = new URL(`../../source/course/${colour}.json`, import.meta.url);
	writeFileSync(file, `${JSON.stringify(data, undefined, '\t')}\n`);
	report(`wrote ${data.rows.length} rows for ${colour}`);
}

const solver = loadSolver();
const graph = new Graph(createOracle(solver));
const root = graph.positionAt([]);
for (const _ of minimise(graph, root, effort)) {
	const count = positionsFrom(root).filter(({kind}) => kind === 'remember').length;
	report(`${count} to remember, with ${graph.size} positions searched`);
}

save('red', makeRedCourse(graph));
save('yellow', makeYellowCourse(solver, leastFrequency));
