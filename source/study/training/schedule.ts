// When a card comes back, by FSRS.
import {fsrs, Rating} from 'ts-fsrs';
import type {Card} from '../progress/card.js';
import {type Day, dayAfter, dayNumber} from '../progress/streak.js';
import type {Services} from '../services.js';

/** `shaky` is for a move that was new, needed a nudge, or gave way to another that is as good. */
export type Recall = 'forgot' | 'shaky' | 'knew';

const ratings = {forgot: Rating.Again, shaky: Rating.Hard, knew: Rating.Good} as const;

// Training has its own way of asking again on the same day.
const scheduler = fsrs({enable_short_term: false, maximum_interval: 365});

const rounded = (value: number): number => Number(value.toPrecision(4));

/** A card that was last answered in the future has met a wrong clock, and must not wait for it. */
export function isDue({due, last}: Card, today: Day): boolean {
	return due <= today || last > dayAfter(today);
}

export function afterRecall(id: string, card: Card | undefined, recall: Recall, today: Day): Card {
	const isAgainToday = card?.last === today;
	// To remember what one saw minutes ago proves nothing, and one lapse a day is enough to count.
	if (isAgainToday && (recall !== 'forgot' || card.due <= dayAfter(today))) return card;
	const elapsed = card ? Math.max(0, dayNumber(today) - dayNumber(card.last)) : 0;
	const {stability, difficulty} = scheduler.next_state(card ?? null, elapsed, ratings[recall]);
	const days = recall === 'forgot' ? 1 : scheduler.next_interval(stability, elapsed);
	return {
		id,
		first: card?.first ?? today,
		last: today,
		due: dayAfter(today, days),
		goes: (card?.goes ?? 0) + (isAgainToday ? 0 : 1),
		stability: rounded(stability),
		difficulty: rounded(difficulty),
	};
}

export function cardOf({progress}: Services, id: string): Card | undefined {
	return progress.getState().cards.find(card => card.id === id);
}

export function recordRecall(services: Services, id: string, recall: Recall): void {
	const card = afterRecall(id, cardOf(services, id), recall, services.today());
	services.progress.dispatch({type: 'answered', card});
}
