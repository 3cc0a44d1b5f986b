// All of a player's learning in a few lines, and the one thing to do next.

import {describeLadder, nameOfRung, nextRung} from '../ladder/rungs.js';
import {lessons} from '../lessons/lessons.js';
import {allPuzzles} from '../puzzles/puzzle-set.js';
import {type Topic, topics, topicTitles} from '../puzzles/topics.js';
import type {Subject} from '../subject.js';
import {agendaFor, hasWork} from '../training/agenda.js';
import {cardIds} from '../training/card-ids.js';
import {describePace, knowledgeOf} from '../training/training-words.js';
import type {Day} from './days.js';
import {type Progress, ratingOf} from './progress.js';
import {describeLessons, describeStreak, isDone} from './progress-words.js';

export type Strength = {readonly topic: Topic; readonly solved: number; readonly tried: number};

export type NextStep = {readonly text: string; readonly subject: Subject};

/** Each is a name and its value. */
export function factsOf(progress: Progress, today: Day): [string, string][] {
	const [red, yellow] = [knowledgeOf(progress, 'red'), knowledgeOf(progress, 'yellow')];
	const pace = describePace(progress, today).replace(/\.$/, '');
	return [
		['As Red', `${red.known} of ${red.all} moves learnt${pace && `. ${pace}`}`],
		['As Yellow', `${yellow.known} of ${yellow.all} moves learnt`],
		['Ladder', describeLadder(progress)],
		['Lessons', describeLessons(progress, lessons)],
		['Puzzles', `${progress.solved.length} solved, ${progress.failed.length} failed`],
		['Streak', describeStreak(progress, today)],
		['Rating', `${ratingOf(progress)} at puzzles`],
	];
}

/** For the topics that have been tried. A puzzle that had to come back in training counts as failed. */
export function strengthsOf({solved, failed, cards}: Progress): Strength[] {
	const returned = new Set(cards.map(({id}) => id));
	const clean = new Set(solved.filter(id => !returned.has(cardIds.puzzle(id))));
	const ids = new Set([...solved, ...failed]);
	const tried = allPuzzles().filter(({id}) => ids.has(id));
	return topics.flatMap(topic => {
		const own = tried.filter(puzzle => puzzle.topics.includes(topic));
		return own.length > 0
			? {topic, solved: own.filter(({id}) => clean.has(id)).length, tried: own.length}
			: [];
	});
}

export function nextStepFor(progress: Progress, today: Day): NextStep {
	if (hasWork(agendaFor(progress, today)))
		return {subject: ['training', {}], text: "today's training"};
	const lesson = lessons.find(each => !isDone(progress, each));
	if (lesson) return {subject: ['lesson', {id: lesson.id}], text: `the lesson "${lesson.title}"`};
	const rung = nextRung(progress);
	const red = knowledgeOf(progress, 'red');
	if (rung && (rung !== 'exam' || red.known === red.all)) {
		return {
			subject: ['rung', {rung}],
			text: rung === 'exam' ? 'the exam' : `the ladder, at ${nameOfRung(rung)}`,
		};
	}

	const [weakest] = strengthsOf(progress).sort((a, b) => a.solved / a.tried - b.solved / b.tried);
	const topic = weakest?.topic;
	return {
		subject: ['puzzles', {kind: 'next', topic}],
		text: topic ? `puzzles on "${topicTitles[topic]}"` : 'a puzzle',
	};
}
