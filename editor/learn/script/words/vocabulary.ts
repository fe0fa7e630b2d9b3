// The words, English and Chinese, that game clients use for each idea. A word may stand for several.
// "_" joins the words of a phrase. English words are also found with their usual endings.

export const vocabulary = {
    // What a line is about.
    teleport:
        `teleport teleporter teleportation tele tp tport warp fast_travel quick_travel relocate relocation relocator
        translocate teleport_to chuansong chuan_song 传送状态 传送 跃迁 快速旅行 23707 15512`,
    journey: "travel transit transfer transport trip journey jump hop voyage 跳转 转移",
    black:
        "black blackscreen blackout blk bs heiping hei_ping fade_to_black 黑屏 黑幕 黑场 黑色遮罩 黑色遮挡 黑遮罩 拉黑屏 压黑 变黑 置黑 全黑 上黑 下黑 转黑 切黑 黑掉 遮黑 涂黑",
    loading: `loading loadingscreen loadscreen load_screen load_view load_ui load_page load_panel uiload ui_load ldg
        progress_screen progress_page progress_view progress_panel wait_screen wait_page wait_panel wait_view loader_screen fullscreen_loader transit_screen travel_screen interstitial 加载界面 加载页 加载画面 加载屏 加载图 加载窗口 加载面板 载入界面 载入画面 进度页 进度界面 进度画面 等待页 等待界面 过渡页 读条 读条页 转读条 过图 读图`,
    mask: "smask",
    veil:
        "mask msk zhezhao zhe_zhao veil shroud overlay cover scrim haze fog mist shimmer blur 模糊 模糊层 云雾 雾罩 雾气 雾幕 遮罩 遮挡 蒙版 蒙层 遮幕 遮屏 薄幕",
    curtain: "curtain shade blind blinder shutter dim dimmer dark darkness fader blackdrop drape 幕布 帷幕 暗幕 幕",
    anyCover: "cover 遮挡 遮屏 遮住 挡住 遮盖",
    loadDone: `loaddone load_done barrier client_ready scene_ready ready_signal ready_report ready_ack arrival_ack
        arrival_report check_in ready_notice ready_ping 栅栏 就绪上报 就绪通知 通知服务器传送完成 本端就绪 客户端就绪 场景就绪 场景就位 14716 14717`,
    loaded:
        "loaded load_complete load_finish finish_loading done_loading loaded_in ld arrival handshake 加载好 加载完成 加载完毕 加载结束 载入完成 到达",
    reborn:
        "reborn rebirth respawn rescue falling_reborn fall_recovery fall_rescue fall_guard 坠落重生 重生 救援 坠落复活",
    ground: "ground gnd floor footing foothold terrain landing_spot landing_site 落点 脚下 地面 贴地 地形 落脚",
    streaming: "stream streaming world_partition 流送 流式",
    sequence: "sequence seq 序列 过场",
    input: "input movement control controls 输入 移动 操作",
    blink: "blink dash nami 闪现 战斗位移 位移传送 瞬移",

    // What happens to it.
    open:
        `open show shown raise add push acquire enable display appear visible present activate engage put_up bring_up brought_up hold held claim retain mount attach draw drawn 持有 申请持有 压上 铺上 唤起 呼出 出现 放上 套上 挂起
        入栈 压栈 入场 打开 开启 显示 添加 拉起 压入 展示 加上 升起 盖上 挂上 铺满 开 加 拉 增加 启用 拉黑屏 转黑 切黑 压黑 上黑 展开 上`,
    close:
        `close hide hid hidden remove lower dismiss lift pop release disable clear gone delete deactivate disengage drop
        take_down taken_down tear_down torn_down teardown no_longer no_longer_needed go_away went_away let_go back_from fade_back_from yield unmount dispose destroy 销毁 detach retract vanish disappear withdraw withdrawn uncover reveal dissolve 退去 散开 散去 消散 消失 归还 摘掉 摘除 卸下 退场 收回 拿掉 撤回 掀开 不可见 invisible 减少 出栈 弹栈 关闭 隐藏 移除 撤掉 撤销 撤除 撤下 撤去 收起 解除 去掉 释放 停用 关掉 下黑 清除 揭开 关 撤 收`,
    begin:
        `begin began begun beg start enter launch initiate execute perform apply applied depart underway under_way kick_off set_off set_out embark commence go running
        开始 启动 进入 执行 触发 出发 启程 动身 起`,
    finish:
        `finish fin complete completion done end over arrive exit conclude succeed success successful successfully ok
        settle fulfil fulfill made_it wrap_up wrapped_up finalize finalise leave left land 离开 落地 完成 结束 完毕 成功 收尾 收功 收工 退出 抵达 到达 走完 完 止`,
    plus: "拉下 拉上 放下 落下 降下 弹出 true use 使用 走 采用",
    minus: "拉下 放下 落下 降下 弹出 false",
    fadeOut: "fade_out fadeout fade_to_black 淡出 渐黑",
    fadeIn: "fade_in fadein fade_back fade_from 淡入 渐亮",
    send: `send sent req request csreq ask post report submit transmit dispatch tx notify tell told announce signal
        上行 发包 发送 请求 上报 发出 发起 通知服务器 通知服务器传送完成 告知 告诉 汇报 报告 申请 发 14716 23707`,
    resend:
        "resend resent retry retried retransmit retransmitting repeating again anew once_more repost replay reissue resubmit one_more_time 重新通知 re_tx re_send re_sent 再次 再度 又 再发 再报 重报 重新发送 重新上报 重发 重试 重传 补发",
    answer:
        `answer rsp resp response csrsp scrsp reply replied ack acknowledge acknowledgement acknowledgment confirmed_by accepted_by heard recv receive rx
        下行 收包 收到 回包 响应 应答 回应 返回 回复 回执 已确认 认可 回音 放行 14717`,
    notice: "accept order notice notification notify ntf 通知 下发 推送 15512",
    giveUp:
        "give_up gave_up given_up giveup exhaust abandon run_out ran_out max_attempts max_retries limit_reached 最大重试 最大次数 放弃 耗尽 用尽 上限 用完 不再 停止重试 仍失败 stop_retrying",
    cancel: "cancel abort interrupt supersede replace stop 取消 中止 中断 打断 终止 顶替 停止 取代",
    skip:
        "skip suppress ignore yields_to 让位 让路 驳回 作废 bypass refuse omit withheld reject deny denied decline block 跳过 忽略 略过 不叠 不再叠加 不叠加 拦截 不拉 不开 不加 拒绝 抑制",
    promote:
        "promote promotion promo upgrade escalate escalation elevate substitute 升格 升级 提升 转为 转入 改走 改用 转用 转读条 无缝转 switch_to fall_back_to fallback_to",
    ready:
        "ready readiness accept rdy confirm pass found solid ok verified 就位 就绪 通过 确认 已确认 准备好 准备完毕 可站立",
    stall: "stall stuck still too_long alarm watchdog hang hung overdue 过久 卡住 告警 仍在 仍未 太久 过长 卡死 警报",
    timeout: "timeout time_out expire deadline 超时",
    lock: "lock freeze frozen 锁定 锁住 禁止 锁",
    unlock: "unlock unfreeze 解锁 恢复",
    below: "below under min_z kill_z 低于",
    zero: "zero 全零 零坐标",
    void: "void 悬空 浮空",

    // What changes the meaning.
    seamless: "seamless wufeng wu_feng soft smooth 平滑 无感 无缝",
    manner:
        `fade fly heavy light same_scene same_level cross_level cross_map dungeon v2 flow 淡入淡出 飞天遁地 同场景 同图 跨图 跨关卡 同关卡
        副本 无加载 轻量 重量 主动`,
    view: "view screen ui panel page window widget layer 界面 画面 屏幕 面板",
    shown: "showing is_up is_open is_visible active 显示中 正在显示 打开中",
    intent:
        "后重试 retry_in prepare will about_to try want should need queue schedule before pre 准备 即将 尝试 将要 需要 是否 排队 之前 前",
    trouble:
        `fail failure error err exception invalid missing cannot unable null undefined unknown illegal wrong unexpected stale
        mismatch leak lost 失败 错误 异常 无效 不存在 找不到 为空 无法 非法 未知 不匹配 残留 丢失 不能 不可 过期`,
    repeat: "already duplicate dup twice redundant reuse 重复 已存在 已持有 已经在 已在 已有 复用",
    negation:
        "not no never nobody nothing silence without unanswered isn didn doesn 未 没有 没 不 无 不掉 不上 不了 无需 不用 不必 免",
    wait: "wait await pending 等待 等",
    mirror: "mirror remote other others teammate guest ally peer 镜像 其他 其它 远端 队友 他人",
    aside:
        `state status init initialize initialise register unregister preload config cache reset create destroy dispose update
        refresh tick anim animation progress percent tip tips cooldown list query cost record save load listener callback
        cleanup emit dispatch broadcast 派发 广播 step phase stage task countdown validate validation point
        状态 初始化 注册 预加载 配置 缓存 重置 创建 销毁 更新 刷新 动画 进度 提示 冷却 列表 查询 记录 保存 加载 监听 回调 清理 统计
        阶段 步骤 倒计时 校验 传送点 重生点`,
    probe: "probe trace ray raycast check hit detect 预检 检测 探测 射线 检查 命中",
    retired: "legacy deprecated obsolete old unused v0 v1 offline 旧 旧版 老版 废弃 弃用 已废弃 未使用",
    part:
        "tip tips hint sound sfx audio music cursor spark particle background art icon text bar input click material 提示 贴士 小贴士 音效 声音 光标 粒子 背景 图标 文案 进度条 材质 动画",
    fall: "fall fell falling 坠落 掉落",

    // What only structure uses.
    owner: "who 谁 owner tag holder claim claimant requester ref src source key 申请方 占用 来源 标签 持有 持有者 引用",
    version: "version ver 版本",
    reason: "reason 原因",
    attempt: "attempt retry tries backoff ladder 次数 第 次 退避",
    net: "net network rpc socket proto protocol packet server host 服务器 服务端 协议",
    distance: "distance dist far range span metre meter 距离 跨度 路程 过远 太远 米",
    result: "status",
    component: "service module system manager 模块 系统 管理器 服务",
    effect: "effect vfx fx particle camera 特效 粒子 镜头 相机",
    move: "位移 move set_actor_location teleport_to set_location set_position move_to",

    filler:
        `超限 超出 requested_by hero 主角 角色 前往 内 达到 处于 back 仍 short brief temporary actual actually really just successfully locally go_to 过渡 成 我 我们 这次 这 那 着 于 和 与 将 再 就 也 都 来 去 用 以 式 性 化 正在 好 上来 起来 一下 模块 太远 太 过 较 远 近 短 临时 真正 实际 the a an is was are has have been be to for of by with from at as and now then it its this that our we all on in up
        out system sys main global local player pawn client game world scene level map handle handler process do run
        async internal impl inner core base common controller ctrl manager mgr service model helper util module component
        presenter presentation director coordinator orchestrator pipeline runner driver agent facade logic transition session
        context ctx self own set get call log trace debug info event message msg id name type target position pos dest
        destination distance dist far range long metre meter ms cm count total elapsed took after immediate immediately force
        full fullscreen result code ret retcode new first last fully instead because due via src index ts cs sc
        define constant const e f b m
        已 已经 了 的 地 为 到 至 从 在 被 把 对 向 给 并 且 后 时 中 个 本次 此次 当前 本地 本端 玩家 客户端 系统 全局 全屏 流程 处理
        正式 立即 强制 自己 自身 目标 位置 坐标 跨度 路程 过大 距离 过远 超过 阈值 耗时 毫秒 秒 米 结果 世界 场景 关卡 消息 事件 全部 整体 转场 因 由于 包 模式 方式 总 一次`,

    /** Other systems of a game, which load, fade, start and finish too. */
    other:
        `shop store mall friend mail chat guild quest mission story plot dialog dialogue cutscene cinematic movie video cg
        photo camera audio sound music bgm voice gacha lottery login logout account patch hotfix download asset resource
        texture shader icon avatar portrait image font bundle table inventory bag item equip weapon skill buff battle combat
        boss enemy monster npc ai prop pet mount vehicle elevator projectile bullet effect vfx fx particle weather tutorial guide
        achievement rank leaderboard activity reward pay payment match matchmaking lobby minimap world_map map_view marker
        menu setting settings popup toast tooltip spinner button click touch modal blacklist black_list blocklist black_market
        whitelist subtitle hud gm cheat test spec mock fake demo preview editor analytics telemetry heartbeat
        reconnect history stat stats statistics metric metrics entity buffer cull water stencil collision physics foliage fog_of_war height_fog puzzle minigame fishing craft housing sleep
        settlement banner advert web news emote costume skin wardrobe trade auction legacy deprecated old
        商店 商城 好友 邮件 聊天 公会 任务 剧情 对话 视频 拍照 相机 镜头 音频 音效 音乐 语音 抽卡 登录 登出 账号 热更 补丁 下载 资源 资产
        贴图 纹理 图标 头像 图片 字体 背包 道具 物品 装备 武器 技能 战斗 怪物 敌人 宠物 坐骑 载具 电梯 子弹 特效 粒子 天气 引导 教程 新手 成就
        排行 活动 奖励 支付 充值 匹配 大厅 小地图 大地图 地图界面 标记 菜单 设置界面 弹窗 转圈 菊花 按钮 点击 黑名单 黑市 白名单 字幕 测试
        预览 回放 编辑器 埋点 心跳 重连 实体 裁剪 水面 碰撞 迷雾 解谜 机关 钓鱼 家园 结算 公告 时装 皮肤 交易 拍卖 伪 模型 传送带 传送门`,
};

export type Concept = keyof typeof vocabulary;
