import { ELogAuthor, ELogModule, Log } from '../../Kernel/Log';
import { Socket, Ticker } from '../../Kernel/Services';
import { Signal } from '../Bus/Signals';
import { Bus } from '../Bus/Bus';

const GAPS = [5, 5, 10, 20, 40];

export class PeerSync {
    private retry?: { stop(): void };

    constructor() {
        Bus.on(Signal.FootingFound, (epoch) => this.push(epoch, 0));
        Socket.on('SceneReadyAck', (msg) => this.onAck(msg.epoch));
        Socket.on('Closed', () => this.abandon());
    }

    private push(epoch: number, round: number): void {
        if (round >= GAPS.length) {
            Log.Error(ELogModule.Net, ELogAuthor.DEV, '到场通知始终没有回执，停止补发', ['epoch', epoch]); // is: load_done_gave_up
            return;
        }
        Socket.post('SceneReady', { epoch });
        if (round === 0) {
            Log.Info(ELogModule.Net, ELogAuthor.DEV, '到场通知(SceneReady)已投递', ['epoch', epoch]); // is: load_done_sent
        } else {
            Log.Warn(ELogModule.Net, ELogAuthor.DEV, '到场通知(SceneReady)补发', ['epoch', epoch], ['round', round]); // is: load_done_sent
        }
        this.retry = Ticker.once(GAPS[round] * 1000, () => this.push(epoch, round + 1));
    }

    private onAck(epoch: number): void {
        this.retry?.stop();
        this.retry = undefined;
        Log.Info(ELogModule.Net, ELogAuthor.DEV, '到场通知的回执已收到', ['epoch', epoch]); // is: load_done_answered
    }

    private abandon(): void {
        if (this.retry) {
            this.retry.stop();
            Log.Info(ELogModule.Net, ELogAuthor.DEV, '连接关闭，撤销到场通知');
        }
    }
}
