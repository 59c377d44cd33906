import { newsInCode, readCarried } from '../../travel/carrying.js';
import '../../widgets/page.css';
import './progress.css';
import { ReceiveScreen } from './receive-screen.js';
import { SendScreen } from './send-screen.js';

/** With no code, the screen that makes one. */
export async function openProgress(code: string): Promise<HTMLElement> {
  if (!code) return new SendScreen();
  const here = await readCarried();
  return new ReceiveScreen(await newsInCode(code, here), here);
}
