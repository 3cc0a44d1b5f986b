import {type Match, matchWinnerOf} from '../../../match/match.js';
import {describeMatchWin} from '../../../match/summary.js';
import {centre, wrap} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import type {Extent} from '../page.js';
import {badge, type Theme} from '../theme/theme.js';

/** The winner of the match, across the top of the board. Undefined if there is none, or no room. */
export function drawBanner(
	theme: Theme,
	match: Match,
	{width, height}: Extent,
): string[] | undefined {
	const text = describeMatchWin(match)?.replace(/\.$/, '!');
	if (!text) return undefined;
	// A badge has a space at each end.
	const room = width - 2;
	const stars = theme.glyphs.star.repeat(3);
	const starred = `${stars}  ${text}  ${stars}`;
	const lines = widthOf(starred) <= room ? [starred] : wrap(text, room);
	if (lines.length > height) return undefined;
	const padded = lines.length + 2 <= height ? ['', ...lines, ''] : lines;
	return padded.map(line => badge(theme, centre(line, room), matchWinnerOf(match)));
}
