import { Log, ELogModule, ELogAuthor } from 'runtime/log';
import { rpc } from 'runtime/net';
import { avatar } from 'runtime/player';
import { conceal } from './conceal';
import type { Jump } from './model';
import { announceArrival } from './ready';
import { settle } from './settle';

let active: Jump | undefined;

export const isJumping = (): boolean => active !== undefined;

export async function requestJump(beacon: number): Promise<void> {
    Log.Info(ELogModule.Move, ELogAuthor.DEV, `requesting teleport to beacon ${beacon}`); // is: teleport_requested
    const { code } = await rpc('world.teleport', { beacon });
    Log.Info(ELogModule.Move, ELogAuthor.DEV, `teleport request came back with code ${code}`); // is: teleport_answered
}

export async function performJump(jump: Jump): Promise<void> {
    if (active) {
        Log.Warn(ELogModule.Move, ELogAuthor.DEV, `jump #${jump.id} arrived while #${active.id} is running`);
        return;
    }
    active = jump;
    const t0 = Date.now();
    Log.Info(ELogModule.Move, ELogAuthor.DEV, `jump #${jump.id} departing for ${jump.to} via ${jump.transition}`); // is: teleport_started
    const release = avatar.holdInput();
    try {
        const reveal = await conceal(jump);
        await settle(jump);
        await announceArrival(jump.epoch);
        await reveal();
        Log.Info(ELogModule.Move, ELogAuthor.DEV, `jump #${jump.id} completed in ${Date.now() - t0}ms`); // is: teleport_finished
    } catch (cause) {
        Log.Error(ELogModule.Move, ELogAuthor.DEV, `jump #${jump.id} blew up: ${cause}`);
    } finally {
        release();
        active = undefined;
    }
}
