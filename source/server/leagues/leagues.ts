// Runs the newest league: it opens ordinary rooms for its games, and notes how they end.
import {endingOf} from '../../match/ending.js';
import {formatMoves} from '../../notation/moves.js';
import type {LeagueView} from '../../protocol/league.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import {createListeners} from '../../state/listeners.js';
import type {Clock} from '../clock.js';
import type {LeagueRows} from '../database/league-rows.js';
import type {Log} from '../log.js';
import type {Named} from '../people/guest.js';
import type {WhoIsHere} from '../people/presence.js';
import type {Removals} from '../people/removals.js';
import {hasEnded} from '../rooms/events.js';
import {newLeagueRoom} from '../rooms/reducer.js';
import type {Room} from '../rooms/room.js';
import type {Rooms} from '../rooms/rooms.js';
import {type Fixture, type FixtureResult, fixturesToOpen, type League} from './league.js';
import {viewOf} from './view.js';

export type Leagues = {
	/** The one that is running, or else the last. */
	newest(): LeagueView | undefined;
	/** The newest first. */
	all(): LeagueView[];
	/** Whether this room's game counts in a league that is running. */
	counts(room: Room): boolean;
	hasPlayer(id: string): boolean;
	/** Reads the league again, after the host has started or ended one, or removed someone. */
	refresh(): void;
	subscribe(listener: () => void): () => void;
};

type Options = {
	readonly rows: LeagueRows;
	readonly rooms: Rooms;
	readonly presence: WhoIsHere;
	readonly removals: Removals;
	readonly clock: Clock;
	readonly log: Log;
};

function resultNow(
	outcome: FixtureResult['outcome'],
	reason: FixtureResult['reason'],
	moves: string,
): FixtureResult {
	return {outcome, reason, moves, playedAt: new Date().toISOString()};
}

export function createLeagues({rows, rooms, presence, removals, clock, log}: Options): Leagues {
	const {subscribe, tell} = createListeners();
	let league: League | undefined;
	let fixtures: readonly Fixture[] = [];
	let view: LeagueView | undefined;

	const running = (): League | undefined => (league?.endedAt ? undefined : league);
	const playerOf = (id: string): Named =>
		league?.players.find(each => each.id === id) ?? {id, name: ''};
	const isRemoved = (id: string): boolean => removals.has(playerOf(id).name);

	function change(changed: League): void {
		league = changed;
		rows.write(changed);
	}

	function update(
		current: League,
		{red, yellow}: Fixture,
		rest: Pick<Fixture, 'room' | 'result'>,
	): void {
		const changed = {red, yellow, ...rest};
		fixtures = fixtures.map(each => (each.red === red && each.yellow === yellow ? changed : each));
		rows.writeFixture(current, changed);
	}

	function open(current: League, fixture: Fixture): void {
		const present = colours.filter(colour => !isRemoved(fixture[colour]));
		if (present.length < colours.length) {
			const result = resultNow(present[0] ?? 'none', 'absent', '');
			update(current, fixture, {result});
			return;
		}

		const players = [playerOf(fixture.red), playerOf(fixture.yellow)] as const;
		const room = newLeagueRoom(current.id, players, clock.now(), current.rules);
		update(current, fixture, {room: room.id});
		rooms.add(room);
	}

	function goOn(): void {
		const current = running();
		if (current) {
			const out = new Set([
				...current.absent,
				...current.players.map(({id}) => id).filter(isRemoved),
			]);
			// A removed player's game ends as it opens, and so leaves room for another.
			for (
				let next = fixturesToOpen(fixtures, out);
				next.length > 0;
				next = fixturesToOpen(fixtures, out)
			)
				for (const fixture of next) open(current, fixture);
			if (fixtures.every(({result}) => result)) {
				change({...current, endedAt: new Date().toISOString()});
				log(`league ${current.id} is over`);
			}
		}

		view = undefined;
		tell();
	}

	function noteResult(room: Room, before: Room | undefined): void {
		const [current, ending] = [running(), endingOf(room.match)];
		const fixture =
			room.league && hasEnded(room, before) && fixtures.find(each => each.room === room.id);
		if (!current || !fixture || !ending) return;
		const moves = formatMoves(room.match.game.moves);
		update(current, fixture, {result: resultNow(ending.winner ?? 'draw', ending.reason, moves)});
		const late = ending.reason === 'time' && fixture[opponentOf(ending.winner)];
		if (late && !presence.isHere(late))
			change({...current, absent: [...new Set([...current.absent, late])]});
		goOn();
	}

	function noteReturns(): void {
		const current = running();
		if (!current?.absent.some(presence.isHere)) return;
		change({...current, absent: current.absent.filter(id => !presence.isHere(id))});
		goOn();
	}

	/** A game that has begun is the players' own to finish. */
	function letGo(ended: League): void {
		for (const fixture of rows.fixturesOf(ended)) {
			if (!fixture.room) continue;
			rooms.act(fixture.room, {type: 'call-off'});
			rows.writeFixture(ended, {...fixture, room: undefined});
		}
	}

	function refresh(): void {
		const all = rows.all();
		for (const ended of all.filter(({endedAt}) => endedAt)) letGo(ended);
		[league] = all;
		fixtures = league ? rows.fixturesOf(league) : [];
		const current = running();
		const inPlay = fixtures.flatMap(({room, ...fixture}) =>
			current && room ? {...fixture, current, room} : [],
		);
		for (const {current, room, ...fixture} of inPlay) {
			const loser: Colour | undefined = colours.find(colour => isRemoved(fixture[colour]));
			// A room whose row is damaged is played again.
			if (!rooms.get(room)) update(current, fixture, {});
			else if (loser) rooms.act(room, {type: 'expel', colour: loser});
		}

		goOn();
	}

	rooms.subscribe(noteResult);
	presence.subscribe(noteReturns);
	refresh();
	return {
		newest(): LeagueView | undefined {
			view ??= league && viewOf(league, fixtures, removals.shown);
			return view;
		},
		all: () => rows.all().map(each => viewOf(each, rows.fixturesOf(each), removals.shown)),
		counts: room => room.league !== undefined && room.league === running()?.id,
		hasPlayer: id => running()?.players.some(player => player.id === id) ?? false,
		refresh,
		subscribe,
	};
}
