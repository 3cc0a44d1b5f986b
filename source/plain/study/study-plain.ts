// Sets any programme's tasks, line by line.

import {newGame} from '../../rules/game.js';
import type {LevelName} from '../../rules/players.js';
import {learnEntries} from '../../study/learn-menu.js';
import type {ListTask, Option, ReportTask, Task} from '../../study/programme.js';
import {programmes, type Start} from '../../study/programmes.js';
import type {Services} from '../../study/services.js';
import type {Subject, Taught} from '../../study/subject.js';
import {alternatives} from '../../text/words.js';
import type {Streams} from '../dialogue.js';
import {setExercise} from './exercise.js';
import {giveOpenings} from './openings.js';
import {tellProgress} from './progress.js';
import {createTalk, type Talk, wordsOf} from './talk.js';

/** How the dialogue ends: the player leaves, or goes on to a game against a level. */
type Ending = {readonly level?: LevelName};
type Outcome = Option['leadsTo'] | Ending;

const left: Ending = {};

const keywordsOf = (options: readonly Option[]): string[] =>
	options.flatMap(({keyword}) => keyword ?? []);

async function giveReport(talk: Talk, {title, paragraphs, options}: ReportTask): Promise<Outcome> {
	await talk.say(`${title}.`, ...paragraphs);
	const typed = options.flatMap(option => option || []).filter(({keyword}) => keyword);
	if (typed.length === 0) return 'next-task';
	const offers = typed.map(
		({keyword, label}) => `${keyword} to ${label.charAt(0).toLowerCase()}${label.slice(1)}`,
	);
	const word = await talk.choose(`Type ${offers.join(', ')}, or quit.`, keywordsOf(typed));
	return typed.find(({keyword}) => keyword === word)?.leadsTo ?? left;
}

/** There is no key to go back to Learn, so every list takes its keywords too. */
async function giveList(
	talk: Talk,
	services: Services,
	{read, asksFor}: ListTask,
): Promise<Ending> {
	const others = learnEntries(services);
	for (;;) {
		const {entries, suggested} = read();
		for (const {keyword, label, status} of entries)
			await talk.say(`${keyword}: ${label}${status ? ` (${status})` : ''}`);
		await talk.say(`You can also type ${alternatives(keywordsOf(others))}.`);
		const offered = [
			...entries,
			...others,
			...(suggested ? [{...suggested, keyword: 'next'}] : []),
		];
		const text = `Type ${asksFor}, ${suggested ? `next for ${suggested.keyword}, ` : ''}or quit.`;
		const word = await talk.choose(text, keywordsOf(offered));
		const chosen = word && offered.find(({keyword}) => keyword === word);
		const ending = chosen ? await follow(talk, services, chosen.leadsTo) : left;
		if (ending) return ending;
	}
}

async function setTask(talk: Talk, services: Services, task: Task): Promise<Outcome> {
	switch (task.kind) {
		case 'wait':
			await task.run({});
			return 'next-task';
		case 'pages':
			for (const page of task.pages) {
				await talk.show(page.board);
				await talk.say(wordsOf(page));
				if (!(await talk.wantsMore(page))) return left;
			}

			return 'next-task';
		case 'exercise':
			return (await setExercise(talk, services.engine, task)) ? 'next-task' : left;
		case 'report':
			return giveReport(talk, task);
		case 'list':
			return giveList(talk, services, task);
	}
}

/** Undefined if the subject came to its end, and the player is still there. */
async function follow(
	talk: Talk,
	services: Services,
	[name, told]: Subject,
): Promise<Ending | undefined> {
	if (name === 'play') return told;
	if (name === 'progress') return (await tellProgress(talk, services)) ? undefined : left;
	if (name === 'openings')
		return giveOpenings(talk, services, told.start ?? newGame()).then(() => left);
	const start = (await programmes[name]()) as Start<keyof Taught>;
	for (const task of start(services, told)) {
		const outcome = await setTask(talk, services, task);
		if (outcome === 'back') break;
		if (outcome !== 'next-task')
			return 'length' in outcome ? follow(talk, services, outcome) : outcome;
	}

	return undefined;
}

/** Gives the level that the player has chosen to play next, if any. */
export async function studyPlain(
	services: Services,
	subject: Subject,
	streams: Streams,
	isSpoken: boolean = false,
): Promise<LevelName | undefined> {
	return (await follow(createTalk(streams, isSpoken), services, subject))?.level;
}
