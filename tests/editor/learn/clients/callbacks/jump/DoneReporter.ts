import { Log, ELogModule, ELogAuthor, rpc } from '../../base';
import { Done, JumpConf } from './JumpConf';

export class DoneReporter {
    private count = 0;
    private timer = 0;
    private over = false;

    constructor(private ver: number, private cb: Done) {}

    fire(): void {
        const wait = JumpConf.retryMs[this.count++];
        if (wait === undefined) {
            Log.Error(ELogModule.Net, ELogAuthor.DEV, 'loaddone retry 用光, ver=' + this.ver); // is: load_done_gave_up
            this.finish();
            return;
        }
        const text = 'c2s loaddone 第' + this.count + '发, ver=' + this.ver;
        Log.Info(ELogModule.Net, ELogAuthor.DEV, text); // is: load_done_sent
        this.timer = setTimeout(() => {
            Log.Warn(ELogModule.Net, ELogAuthor.DEV, 'loaddone 等了' + wait + 'ms no reply');
            this.fire();
        }, wait);
        rpc.call('SameSceneLoadDone', { serverMoveVersion: this.ver }, (ret: number) => {
            if (this.over) {
                Log.Debug(ELogModule.Net, ELogAuthor.DEV, 'late 包, 不处理 ver=' + this.ver);
                return;
            }
            Log.Info(ELogModule.Net, ELogAuthor.DEV, 's2c loaddone 回来了, ver=' + this.ver + ' ret=' + ret); // is: load_done_answered
            this.finish();
        });
    }

    private finish(): void {
        this.over = true;
        clearTimeout(this.timer);
        this.cb();
    }
}
