// Holds both committed courses against the rules, the solver and their own words, and counts their rows.

import {type CourseMove, courseFor, rowsToRemember} from '../../source/course/course.js';
import {type CourseKind, courseKinds} from '../../source/course/row.js';
import {gameOf} from '../../source/rules/game.js';
import {type Colour, colours} from '../../source/rules/players.js';
import {cueFor, cueKinds} from '../../source/study/training/cue.js';
import {printTable} from '../bench/harness.js';
import {engine} from '../harness/engine.js';
import {passesExam} from './by-words.js';
import {completenessOf, coverageOf} from './coverage.js';
import {defectsOfMove, defectsOfShape} from './defects.js';

const examSeeds: number = 100;
const leastCued: number = 0.9;

let defectCount = 0;
for (const colour of colours) {
	const course = courseFor(colour);
	const defects = defectsOfShape(course, colour);
	for (const row of course.rows()) defects.push(...(await defectsOfMove(engine, colour, row)));
	for (const defect of defects) console.error(`${colour}: ${defect}`);
	defectCount += defects.length;
}

function idsOf(colour: Colour, kind: CourseKind): string[] {
	return courseFor(colour)
		.rows()
		.flatMap(row => (row.kind === kind ? [row.id] : []));
}

function percent(share: number): string {
	return `${(100 * share).toFixed(1)}%`;
}

printTable(
	['kind', ...colours],
	courseKinds.map(kind => [kind, ...colours.map(colour => idsOf(colour, kind).length)]),
);
printTable(
	['games', ...colours],
	[
		...[50, 100, 200].map(count => [
			`covered by the commonest ${count}`,
			...colours.map(colour => {
				const known = new Set(idsOf(colour, 'remember').slice(0, count));
				return percent(coverageOf(colour, ({id}) => known.has(id)));
			}),
		]),
		['that reach an ending', ...colours.map(colour => percent(completenessOf(colour)))],
	],
);
/** The kind of each move's cue, for someone who has learnt all the commoner ones. */
function cuesOf(colour: Colour): (string | undefined)[] {
	const rows = rowsToRemember(colour);
	const ids = rows.map(({id}) => id);
	return rows.map((move, place) => {
		const isKnown = ({id}: CourseMove): boolean => ids.indexOf(id) < place;
		return cueFor({board: gameOf(move.moves), move, isKnown})?.kind;
	});
}

const cues = colours.map(cuesOf);
printTable(
	['to remember it by', ...colours],
	[
		...cueKinds.map(kind => [kind, ...cues.map(all => all.filter(each => each === kind).length)]),
		['any', ...cues.map(all => percent(all.filter(Boolean).length / all.length))],
	],
);
defectCount += cues.filter(all => all.filter(Boolean).length < leastCued * all.length).length;

let passes = 0;
for (let seed = 0; seed < examSeeds; seed++) passes += Number(await passesExam(engine, seed));
console.log(`The words-only player passed the exam on ${passes} of ${examSeeds} seeds.`);
defectCount += examSeeds - passes;
console.log(`${defectCount} defects.`);
process.exitCode = defectCount > 0 ? 1 : 0;
