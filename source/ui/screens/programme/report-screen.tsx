import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Report} from '../../../study/programme.js';
import {wrap} from '../../../text/fit.js';
import {useSpeech} from '../../kit/coach/use-speech.js';
import {menuGuard} from '../../kit/guard.js';
import {Menu} from '../../kit/menu/menu.js';
import {type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Styled} from '../../kit/text.js';
import {useNews} from '../../kit/use-news.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Desk, useBack} from '../learn/desk.js';

type Props = {
	readonly desk: Desk;
	readonly report: Report;
	readonly items: MenuItems;
	/** It follows a key that may have been pressed twice. */
	readonly isGuarded?: boolean;
};

/** Longer lines are hard to follow. */
const widestLine: number = 64;

/** A few paragraphs over a menu. A small window has them a page at a time. */
export function ReportScreen({desk, report, items, isGuarded}: Props): ReactElement {
	const room = pageRoom(useView().size);
	const {warning} = useNews(desk.inbox);
	const menu = useMenu(items, {guard: isGuarded ? menuGuard : 0});
	const width = Math.min(room.width, widestLine);
	const height = room.height - menu.items.length - 1;
	const apart = report.paragraphs.flatMap(text => [' ', ...wrap(text, width)]).slice(1);
	const speech = useSpeech(report.paragraphs.join(' '), {width, height});
	const isRoomy = apart.length <= height;
	const keys = useKeys([...(isRoomy ? [] : speech.keys), ...menu.keys], {onBack: useBack(desk)});
	return (
		<Page title={report.title} note={warning} keys={keys}>
			<Box flexShrink={0} marginBottom={1}>
				<Styled>{(isRoomy ? apart : speech.lines).join('\n')}</Styled>
			</Box>
			<Menu {...{menu, ...room}} />
		</Page>
	);
}
