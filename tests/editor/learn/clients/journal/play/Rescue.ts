import { ELogModule, ELogAuthor } from 'framework/Log';
import { avatar, terrain } from 'framework/Game';
import { Journal } from '../base/Journal';
import { curtain } from '../screen/Curtain';

const journal = new Journal(ELogModule.Avatar, ELogAuthor.DL);

export class Rescue {
    async pullBack(z: number): Promise<void> {
        journal.caution('角色掉出了世界下边界', ['高度', z]); // is: reborn_below_min_z
        const spot = avatar.lastFirmSpot;
        if (!spot.x && !spot.y && !spot.z) {
            journal.fault('记录的落脚点是原点,没法救回'); // is: reborn_zero_point
            return;
        }
        journal.note('着手把角色救回落脚点', ['坐标', spot]); // is: reborn_started
        await curtain.hold('救援');
        avatar.place(spot);
        await terrain.fetchAround(spot);
        curtain.letGo('救援');
        journal.note('角色已救回'); // is: reborn_finished
    }
}
