import {type ReactElement, useLayoutEffect} from 'react';
import {turnOf} from '../../../match/match.js';
import {Menu} from '../../kit/menu/menu.js';
import {useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Prose} from '../../kit/prose.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = ScreenProps['question'];

/** A page that asks one question, with a menu of answers. */
export function QuestionScreen({title, passages, items, table}: Props): ReactElement {
	const {close} = useNavigation();
	useLayoutEffect(
		() => table?.subscribe(() => turnOf(table.getState()) || close?.()),
		[table, close],
	);
	const {width, height} = pageRoom(useView().size);
	const menu = useMenu(items);
	return (
		<Page title={title} keys={useKeys(menu.keys)}>
			<Prose passages={passages} width={width} height={height - menu.items.length} />
			<Menu {...{menu, width, height}} />
		</Page>
	);
}
