# The rules for studio/Client.log, as "waygate diagnose samples/logs/studio --suggest" proposes them.
rules:
  - {event: loading_closed, prefixes: ["[屏幕] 隐藏加载界面"]}
  - {event: loading_opened, prefixes: ["[屏幕] 显示加载界面"]}
  - {event: black_opened, prefixes: ["[屏幕] 黑幕开启"], fields: {owner: 来源}, owners: {传送: teleport}}
  - {event: black_closed, prefixes: ["[屏幕] 黑幕关闭"], fields: {owner: 来源}, owners: {传送: teleport}}
  - event: loading_promoted
    prefixes: ["[屏幕] 远距离升格为加载界面 距离={距离}"]
    fields: {distanceM: 距离}
  - {event: teleport_started, prefixes: [传送流程开始], fields: {position: 目标, reason: 原因}}
  - {event: ground_confirmed, prefixes: [落点地面就绪], fields: {tries: 次数}}
  - {event: load_done_sent, prefixes: [LoadDone发送]}
  - {event: load_done_answered, prefixes: [LoadDone回包]}
  - {event: teleport_finished, prefixes: [传送流程完成]}
