import type {ReactElement} from 'react';
import {Menu} from '../../kit/menu/menu.js';
import {type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {type Passage, Prose} from '../../kit/prose.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = {
	readonly title: string;
	readonly passages: readonly (Passage | false)[];
	readonly items: MenuItems;
};

/** A page that asks one question, with a menu of answers. */
export function QuestionScreen({title, passages, items}: Props): ReactElement {
	const {width, height} = pageRoom(useView().size);
	const menu = useMenu(items);
	return (
		<Page title={title} keys={useKeys(menu.keys)}>
			<Prose passages={passages} width={width} height={height - menu.items.length} />
			<Menu {...{menu, width, height}} />
		</Page>
	);
}
