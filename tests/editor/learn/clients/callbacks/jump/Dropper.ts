import { Log, ELogModule, ELogAuthor, me, scene } from '../../base';
import { Done, JumpConf } from './JumpConf';

let streaming = false;

export function isStreaming(): boolean {
    return streaming;
}

function pollGround(to: UE.Vector, tries: number, done: Done): void {
    if (scene.rayGrid(to, 132) === 9) {
        Log.Info(ELogModule.Scene, ELogAuthor.DEV, 'raycast 9/9 踩到地了, tries=' + tries); // is: ground_confirmed
        done();
        return;
    }
    setTimeout(() => pollGround(to, tries + 1, done), JumpConf.probeMs);
}

export function dropAt(to: UE.Vector): Promise<void> {
    const alarm = setInterval(function () {
        Log.Error(ELogModule.Scene, ELogAuthor.DEV, 'STUCK 卡在落点 ' + to.ToString()); // is: stall_alarm
    }, JumpConf.alarmMs);
    me.setPos(to);
    Log.Info(ELogModule.Scene, ELogAuthor.DEV, 'setPos 主角 -> ' + to.ToString());
    streaming = true;
    Log.Info(ELogModule.Scene, ELogAuthor.DEV, 'WP streaming 等待中...');
    return scene.stream(to)
        .then((cells: number) => {
            Log.Info(ELogModule.Scene, ELogAuthor.DEV, 'WP streaming 好了, cells=' + cells);
            return new Promise<void>((ok) => pollGround(to, 1, ok));
        })
        .finally(() => {
            streaming = false;
            clearInterval(alarm);
        });
}
