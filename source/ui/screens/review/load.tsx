import type {ReactElement} from 'react';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import type {ReviewProps} from './review-screen.js';

/** The review's code loads when it is first opened, so that it costs the game's start nothing. */
export async function loadReview(props: ReviewProps): Promise<ReactElement> {
	const {ReviewScreen} = await import('./review-screen.js');
	return <ReviewScreen {...props} />;
}

export function reviewItem(onChoose: () => void): MenuItem {
	return {label: 'Review this game', shortLabel: 'Review', onChoose};
}
