import { t } from '../../lib/i18n/messages';
import { markOwnText } from '../../lib/marking/own-text';
import { mount } from '../../lib/ui/kit/mount';
import { Welcome } from '../../lib/ui/welcome/welcome';

document.title = t('welcome.title');
mount(<Welcome markSample={markOwnText} />);
