// A grade as one page of text.

import type {Bot} from '../../bots/bot.js';
import {type Contest, significanceOf} from '../../bots/contest.js';
import type {Grade, MoveTally} from '../../bots/grade.js';
import {type Habits, worstOf} from '../../bots/habits.js';
import {phases} from '../../bots/positions.js';
import {estimateOf} from '../../bots/statistics.js';
import {verdictOn} from '../../bots/verdict.js';
import type {Reason, ReasonKind} from '../../coach/reason.js';
import {explainReason} from '../../coach/reason-words.js';
import {gamesIn, type Tally} from '../../match/history.js';
import {tabulate} from '../../text/columns.js';
import {padEnd, wrap} from '../../text/fit.js';
import {capitalise, count} from '../../text/words.js';
import {drawMarkedBoard} from '../review/marked-board.js';
import {describeForfeits, describeTimes} from './conduct.js';
import {allMoves, commandToOpen} from './summary.js';

type Paragraph = readonly string[];

const pageWidth: number = 79;
const habitsShown: number = 5;
const habitWords: Readonly<Partial<Record<ReasonKind, string>>> = {
	'missed-win': 'missed a win in one move',
	'missed-block': 'did not block a threat',
	'under-threat': "played just under the opponent's threat",
	'spoilt-threat': 'played just under its own threat',
	'allowed-sequence': 'allowed a chain of threats',
	'missed-sequence': 'missed a chain of threats',
	deep: 'went wrong for no simple reason',
};

const prose = (...sentences: string[]): string[] => wrap(sentences.join(' '), pageWidth);
const table = (header: string[], rows: string[][]): string[] =>
	tabulate(header, rows).trimEnd().split('\n');

/** Only all is 100%, and only none is 0%. */
function percent(share: number): string {
	const whole = Math.round(100 * share);
	return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

function describeMoves(grade: Grade): Paragraph {
	const all = allMoves(grade);
	const unsolved =
		grade.unsolved > 0
			? prose(
					`${count(grade.unsolved, 'position')} could not be solved, and only mistakes that are proved count there.`,
				)
			: [];
	if (all.asked === 0) return unsolved;
	const rowOf = (name: string, {asked, kept, best, random}: MoveTally): string[] => [
		name,
		String(asked),
		...[kept, random, best].map(amount => percent(amount / asked)),
	];
	const rows = phases.flatMap(phase => {
		const tally = grade.moves.get(phase);
		return tally ? [rowOf(capitalise(phase), tally)] : [];
	});
	return [
		...table(
			['Moves', 'Positions', 'Kept the result', 'Random would', 'Best score'],
			[...rows, rowOf('All', all)],
		),
		'A move keeps the result if it throws away no win or draw.',
		...unsolved,
	];
}

function scoreTable(title: string, results: readonly [string, Tally][]): string[] {
	return table(
		[title, 'Won', 'Drawn', 'Lost', 'Score', 'Margin of error'],
		results.map(([name, tally]) => {
			const {score, low, high} = estimateOf(tally);
			const range = [low, high].map(share => `${Math.round(100 * share)}%`).join(' to ');
			return [name, ...[tally.won, tally.drawn, tally.lost].map(String), percent(score), range];
		}),
	);
}

function describeGames({games}: Grade): Paragraph {
	if (games.size === 0) return [];
	return scoreTable(
		'Games against',
		[...games].map(([level, tally]) => [capitalise(level), tally]),
	);
}

function describeHabits(habits: Habits): Paragraph {
	const byWords = new Map<string, number>();
	for (const [kind, {count: times}] of habits) {
		const words = habitWords[kind] ?? `${kind.split('-')[0]} a longer plan or a trap`;
		byWords.set(words, (byWords.get(words) ?? 0) + times);
	}

	const commonest = [...byWords]
		.sort(([a, m], [b, n]) => n - m || a.localeCompare(b))
		.slice(0, habitsShown);
	if (commonest.length === 0) return [];
	const total = [...byWords.values()].reduce((sum, times) => sum + times);
	return [
		`Habits, from ${count(total, 'proved mistake')}`,
		...commonest.map(([words, times]) => `${String(times).padStart(5)}  ${words}`),
	];
}

function describeMistake(reason: Reason): Paragraph {
	const remark = explainReason(reason);
	const board = drawMarkedBoard(remark).slice(0, reason.board.rules.rows + 1);
	const boardWidth = (board[0]?.length ?? 0) + 2;
	const words = wrap(remark.text, pageWidth - boardWidth);
	return [
		...Array.from({length: Math.max(board.length, words.length)}, (_, row) =>
			(padEnd(board[row] ?? '', boardWidth) + (words[row] ?? '')).trimEnd(),
		),
		commandToOpen(reason.board),
	];
}

function describeWorst(habits: Habits): Paragraph[] {
	const [first, ...others] = worstOf(habits).map(describeMistake);
	if (!first) return [];
	const heading = prose(
		`Its worst ${others.length > 0 ? 'mistakes' : 'mistake'}.`,
		'[ ] marks its move, { } a better one, and ( ) a threat. Columns count from 1 here, so they are one more than it returned.',
	);
	return [[...heading, ...first], ...others];
}

/** The top of the page may have scrolled away, so this repeats its main figure. */
function describeVerdict({name}: Bot, grade: Grade): Paragraph {
	const {asked, kept} = allMoves(grade);
	const moves =
		asked > 0 ? [`It kept the result in ${percent(kept / asked)} of the positions.`] : [];
	if (grade.games.size === 0) return moves;
	const verdict = verdictOn(grade.games);
	return prose(
		...moves,
		verdict
			? `Verdict: ${name} is ${verdict}.`
			: `These games are too few to place ${name}. Give a larger --games.`,
	);
}

function pageOf(paragraphs: readonly Paragraph[]): string {
	const texts = paragraphs.filter(lines => lines.length > 0).map(lines => `${lines.join('\n')}\n`);
	return texts.join('\n') || 'No move has been graded.\n';
}

export function gradeAsText(bot: Bot, grade: Grade, isComplete: boolean): string {
	return pageOf([
		describeMoves(grade),
		describeGames(grade),
		describeHabits(grade.habits),
		...describeWorst(grade.habits),
		...describeForfeits(bot),
		describeTimes(bot).flatMap(text => prose(text)),
		// A level that it has not played yet might change the verdict.
		isComplete ? describeVerdict(bot, grade) : [],
	]);
}

export function contestAsText(bots: readonly [Bot, Bot], contest: Contest): string {
	const {won, drawn, lost} = contest.openings;
	if (gamesIn(contest.games) === 0) return 'No game has been finished.\n';
	const [one, other] = bots.map(({name}) => name) as [string, string];
	const {p, significant} = significanceOf(contest);
	const often =
		p < 0.001
			? 'less than once in 1,000 tries'
			: `in ${(100 * p).toPrecision(p < 1 ? 2 : 3)}% of tries`;
	return pageOf([
		scoreTable('Games', [[`${one} against ${other}`, contest.games]]),
		...bots.flatMap(describeForfeits),
		bots.flatMap(describeTimes).flatMap(text => prose(text)),
		prose(
			`Each opening was played with both colours. ${one} did better in ${won}, ${other} in ${lost}, and neither in ${drawn}.`,
			`Two equal bots would differ that much ${often}.`,
		),
		prose(
			significant
				? `Verdict: ${won > lost ? one : other} is stronger. The difference is more than chance.`
				: 'Verdict: the difference could be chance. A larger --games may tell them apart.',
		),
	]);
}
