// A bot's times and forfeits, as text.
import type {Bot, BotForfeit} from '../../bots/bot.js';
import {forfeitWords} from '../../match/ending.js';
import {moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {wrap} from '../../text/fit.js';
import {count} from '../../text/words.js';
import {drawMarkedBoard} from '../review/marked-board.js';
import {timesOf} from './summary.js';

function formatTime(seconds: number): string {
	if (seconds >= 1) return `${seconds.toFixed(1)} s`;
	return `${(seconds * 1000).toFixed(seconds < 0.01 ? 2 : 0)} ms`;
}

export function describeTimes({name, conduct}: Bot): string[] {
	const {median, slowest, first} = timesOf(conduct);
	if (first === null) return [];
	const loading = `${name} took ${formatTime(first)} for its first move`;
	if (median === null || slowest === null) return [`${loading}.`];
	return [
		`${loading}. After that it usually took ${formatTime(median)}, and at most ${formatTime(slowest)}.`,
	];
}

export function describeForfeit({game, detail, lastWords}: BotForfeit): string[] {
	return [
		...wrap(`${colourNames[moverOf(game)]} was to move here, and ${detail}.`, 79),
		...drawMarkedBoard({text: '', board: game, marks: []}),
		...(lastWords.length > 0 ? ['The last that it printed:'] : []),
		...lastWords.map(line => `  ${line}`),
	];
}

/** One example of each way in which it forfeited. */
export function describeForfeits({name, conduct}: Bot): string[][] {
	const {forfeits, forfeitCounts} = conduct;
	return forfeits
		.filter(forfeit => forfeit === forfeits.find(({reason}) => reason === forfeit.reason))
		.map(forfeit => [
			`Forfeits: ${name} ${forfeitWords[forfeit.reason]} ${count(forfeitCounts[forfeit.reason] ?? 0, 'time')}`,
			...describeForfeit(forfeit),
		]);
}
