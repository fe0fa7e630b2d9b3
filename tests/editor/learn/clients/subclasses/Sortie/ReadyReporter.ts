import { Link } from '../Framework';
import { ELogAuthor, ELogModule, Log } from '../Framework/Log';
import { REPORT_STEPS } from './SortieConst';

/** LoadDone：告诉服务器本机已就位，小队到齐才一起继续 */
export class ReadyReporter {
    public static async Report(stamp: number, round = 0): Promise<void> {
        if (!Link.Online) {
            Log.Warn(ELogModule.Link, ELogAuthor.QY, '链路断开，就位报告作废', ['stamp', stamp]);
            return;
        }
        if (round >= REPORT_STEPS.length) {
            Log.Error(ELogModule.Link, ELogAuthor.QY, '就位报告五次无回音，不再尝试', ['stamp', stamp]); // is: load_done_gave_up
            return;
        }
        if (round === 0) {
            Log.Info(ELogModule.Link, ELogAuthor.QY, '上行 就位报告(LoadDone)', ['stamp', stamp]); // is: load_done_sent
        } else {
            Log.Warn(ELogModule.Link, ELogAuthor.QY, '补发 就位报告(LoadDone) 第' + round + '次', ['stamp', stamp]); // is: load_done_sent
        }
        const rsp = await Link.Ask('SameSceneLoadDone', { stamp }, REPORT_STEPS[round]);
        if (!rsp) return this.Report(stamp, round + 1);
        Log.Info(ELogModule.Link, ELogAuthor.QY, '下行 就位报告回执', ['stamp', stamp], ['ret', rsp.ret]); // is: load_done_answered
    }

    public static OnWingmanReady(pilot: number): void {
        Log.Info(ELogModule.Link, ELogAuthor.QY, '下行 僚机就位广播', ['pilot', pilot]);
    }
}
