import { ELogAuthor, ELogModule, Log } from '@engine/log';
import { rpc } from '@engine/net';
import { compose, when } from '../pipe/compose';
import { withDark } from '../screen/dark';
import { withScroll } from '../screen/scroll';
import { note, Stage, WarpCtx } from './context';
import { escalate, withMist } from './glide';
import { handshake } from './handshake';
import { holdInput, probe, relocate, stream } from './landing';

const lifecycle: Stage = async (ctx, next) => {
    const since = Date.now();
    note('挪移管线启动', ['ticket', ctx.ticket], ['mode', ctx.mode]); // is: teleport_started
    try {
        await next();
        note('挪移管线全部走完', ['ticket', ctx.ticket], ['ms', Date.now() - since]); // is: teleport_finished
    } catch (err) {
        Log.Error(ELogModule.Warp, ELogAuthor.CYF, '挪移管线中途断开', ['ticket', ctx.ticket], ['err', err]);
    }
};

export const runWarp = compose<WarpCtx>([
    lifecycle,
    holdInput,
    when<WarpCtx>((ctx) => ctx.mode === 'gate' || ctx.mode === 'realm', withScroll),
    when<WarpCtx>((ctx) => ctx.mode === 'fade' || ctx.mode === 'realm', withDark('warp')),
    when<WarpCtx>((ctx) => ctx.mode === 'glide' && ctx.mist, withMist),
    when<WarpCtx>((ctx) => ctx.mode === 'glide', escalate),
    relocate,
    stream,
    probe,
    handshake,
]);

export async function useGate(gateId: number): Promise<void> {
    note('请求使用挪移阵', ['gate', gateId]); // is: teleport_requested
    const reply = await rpc('WorldTeleportCSReq', { gateId });
    note('挪移阵请求有结果了', ['gate', gateId], ['code', reply.retcode]); // is: teleport_answered
}
