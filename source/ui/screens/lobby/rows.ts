// The lobby's live lists, in words.

import {describeTally} from '../../../match/history.js';
import {formatSize, nameIfOther} from '../../../notation/rules-name.js';
import {describeProgress, type LeagueView} from '../../../protocol/league.js';
import type {LobbyScene, OpenChallenge, OwnListing, Visit} from '../../../protocol/visit.js';
import type {Rules} from '../../../rules/rules.js';
import {firstThatFits, padEnd, shorten} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {count} from '../../../text/words.js';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import {paceNames} from '../waiting/pace.js';

export type Section = {readonly heading?: string; readonly items: readonly MenuItem[]};

const standingWords: Readonly<Record<OwnListing['standing'], string>> = {
	'your-move': 'your move',
	'their-move': 'to move',
	won: 'you won',
	lost: 'you lost',
	drawn: 'drawn',
	declined: 'declined',
	invitation: 'waiting',
	challenge: 'waiting',
};

const leagueRows: number = 4;
const shortPaces = {'no-clock': 'no clock', minute: '1 minute', slow: '3 days'} as const;

/** A name, and then the first of the details that fits. */
function row(name: string, details: readonly string[], width: number): string {
	const start = padEnd(name, width < 30 ? 12 : 14);
	return `${start} ${firstThatFits(details, width - widthOf(start) - 1)}`.trimEnd();
}

function onBoard(rules: Rules, details: readonly string[]): readonly string[] {
	const board = nameIfOther(rules);
	return board ? details.map(text => `${board}, ${text}`) : details;
}

function ownRow(
	{standing, opponent, rules, isLeague, timeLeft}: OwnListing,
	width: number,
): string {
	const words = standingWords[standing];
	const name = opponent ?? (standing === 'invitation' ? 'Invitation' : 'Challenge');
	const timed = timeLeft ? [`${words}, ${timeLeft} left`, `${words} ${timeLeft}`] : [];
	const full =
		standing === 'their-move' ? [...timed, words].map(text => text.replace('to', 'their')) : [];
	const details = [...full, ...timed, words];
	const placed = onBoard(rules, details);
	const inLeague = isLeague ? placed.slice(0, 1).map(text => `league, ${text}`) : [];
	return row(name, [...inLeague, ...placed, ...details], width);
}

/** The leaders, and the guest's own row. Each opens the whole table. */
function leagueSection(
	league: LeagueView,
	{name: own}: LobbyScene,
	{width, openLeague}: Options,
): Section {
	const mine = league.table.findIndex(({name}) => name === own);
	const shown = league.table.filter(
		(_, index) => index < leagueRows - Number(mine >= leagueRows) || index === mine,
	);
	return {
		heading: firstThatFits(
			[`${league.title}: ${describeProgress(league)}`, shorten(league.title, width)],
			width,
		),
		items: shown.map(({place, name, played, points}, index) => ({
			id: `league ${index}`,
			label: row(
				`${place}. ${name}`,
				[
					`${count(points, 'point')} from ${count(played, 'game')}`,
					count(points, 'point'),
					`${points}`,
				],
				width,
			),
			onChoose: (): void => openLeague(league),
		})),
	};
}

type Options = {
	readonly visit: Visit;
	readonly width: number;
	readonly openHistory: () => void;
	readonly openLeague: (league: LeagueView) => void;
	readonly answer: (challenge: OpenChallenge) => void;
};

/** What goes above the menu, and what goes below. */
export function liveSections(
	scene: LobbyScene,
	options: Options,
): {above: Section[]; below: Section[]} {
	const {visit, width, openHistory, answer} = options;
	const league = scene.league ? [leagueSection(scene.league, scene, options)] : [];
	const isInLeague =
		!scene.league?.endedAt && scene.league?.table.some(({name}) => name === scene.name);
	const own: MenuItem[] = scene.ownGames.map(game => ({
		id: game.id,
		label: ownRow(game, width),
		onChoose: () => visit.enter(game.id),
	}));
	if (scene.computer) {
		const label = row(scene.computer, ['unfinished', 'open'], width);
		own.push({id: 'computer', label, onChoose: () => visit.playComputer()});
	}

	const challenges = scene.challenges.map(challenge => {
		const {id, name, pace, rules, isAway, isPersonal} = challenge;
		const isOther = nameIfOther(rules) !== undefined;
		const details = isPersonal
			? [`challenges you, ${paceNames[pace]}`, 'challenges you', 'asks you']
			: [`${paceNames[pace]}, ${isAway ? 'away' : 'waiting'}`, paceNames[pace], shortPaces[pace]];
		return {
			id,
			label: row(
				name,
				[...onBoard(rules, details), ...(isOther ? [formatSize(rules)] : [])],
				width,
			),
			// A narrow row may not say all that there is to know about another board.
			onChoose: () => (isPersonal || isOther ? answer(challenge) : visit.enter(id)),
		};
	});
	const people = scene.othersHere.map(name => ({
		id: `here ${name}`,
		label: name,
		onChoose: () => void visit.challenge(name),
	}));
	const games = scene.openGames.map(({id, rules, names: {red, yellow}}) => {
		const each = Math.floor((width - 3) / 2);
		const short = (name: string): string => {
			const [, start = name, tag = ''] = /^(.*)(#\w+)$/.exec(name) ?? [];
			return shorten(start, each - tag.length) + tag;
		};
		const label = firstThatFits(
			[
				[`${red} v ${yellow}`, nameIfOther(rules)].filter(Boolean).join(', '),
				`${red} v ${yellow}`,
				`${short(red)} v ${short(yellow)}`,
			],
			width,
		);
		return {id: `watch ${id}`, label, onChoose: () => visit.watch(id)};
	});
	const scores = scene.rivals.map(({id, name, board, tally}) => ({
		id: `score ${id} ${board}`,
		label: row(name, [describeTally(tally) + (board ? ` on ${board}` : '')], width),
		onChoose: openHistory,
	}));

	return {
		above: [
			{heading: 'Your games', items: own},
			{heading: 'Challenges', items: challenges},
			...(isInLeague ? league : []),
		],
		below: [
			...(isInLeague ? [] : league),
			{
				heading: firstThatFits(['Here now (choose one to challenge)', 'Here now'], width),
				items: people,
			},
			{heading: 'Watch', items: games},
			{heading: 'Your results: won-drawn-lost', items: scores},
		],
	};
}
