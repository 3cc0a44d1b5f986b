import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Option, ReportTask} from '../../../study/programme.js';
import {wrap} from '../../../text/fit.js';
import {useSpeech} from '../../kit/coach/use-speech.js';
import {Menu} from '../../kit/menu/menu.js';
import {type MenuItem, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Styled} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {useBack} from './use-back.js';

type Props = {readonly task: ReportTask; readonly onDone: () => void};

/** Longer lines are hard to follow. */
const widestLine: number = 64;

/** A few paragraphs over a menu. A small window has them a page at a time. */
export function ReportScreen({task: report, onDone}: Props): ReactElement {
	const room = pageRoom(useView().size);
	const {warning} = useNews();
	const {replace} = useNavigation();
	const onBack = useBack();
	const itemOf = ({label, leadsTo}: Option): MenuItem => ({
		label,
		onChoose:
			leadsTo === 'back' ? onBack : leadsTo === 'next-task' ? onDone : () => replace(...leadsTo),
	});
	const menu = useMenu(report.options.map(option => option && itemOf(option)));
	const width = Math.min(room.width, widestLine);
	const height = room.height - menu.items.length - 1;
	const apart = report.paragraphs.flatMap(text => [' ', ...wrap(text, width)]).slice(1);
	const speech = useSpeech(report.paragraphs.join(' '), {width, height});
	const isRoomy = apart.length <= height;
	const keys = useKeys([...(isRoomy ? [] : speech.keys), ...menu.keys], {onBack});
	return (
		<Page title={report.title} note={warning} keys={keys}>
			<Box flexShrink={0} marginBottom={1}>
				<Styled>{(isRoomy ? apart : speech.lines).join('\n')}</Styled>
			</Box>
			<Menu {...{menu, ...room}} />
		</Page>
	);
}
