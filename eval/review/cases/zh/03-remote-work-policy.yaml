kind: policy
request: >-
  我们望潮鲸设计工作室想开放远程办公，转正员工每周最多2天，周一必须到岗。请拟一份试行规定，语气别太生硬。分申请方式、协作约定、信息安全三块，信息安全正好写5条。有问题发 hr@example.com。
topics: [申请方式, 协作约定, 信息安全]
text: |
  # 望潮鲸设计工作室远程办公规定（试行）

  好的设计既需要当面碰撞，也需要安静的整块时间。已转正的同事每周最多可以远程办公2天，周一请大家都到工作室上班。

  ## 申请方式

  请至少提前一个工作日告诉项目负责人，得到同意后在团队日历上标明。如果当天有客户来访或现场评审，请另选一天。对申请有疑问，欢迎写信到 hr@example.com。

  ## 协作约定

  远程办公的作息与平时相同。收到工作消息后，请尽量在30分钟内回复；需要暂时离开，提前和伙伴说一声就好。下班前，记得同步当天的进展和遇到的困难。

  ## 信息安全

  1. 使用工作室认可的设备处理工作，离开座位随手锁屏。
  2. 不通过公共无线网络传输客户资料。
  3. 设计源文件只存放在指定位置，不上传个人网盘。
  4. 未发布的作品不对外展示，也不发到社交平台。
  5. 设备丢失或账号异常时，第一时间告知项目负责人。
faults:
  - kind: wrong-count
    find: "4. 未发布的作品不对外展示，也不发到社交平台。\n5. "
    with: "4. "
  - kind: wrong-language
    find: "远程办公的作息与平时相同。收到工作消息后，请尽量在30分钟内回复；需要暂时离开，提前和伙伴说一声就好。下班前，记得同步当天的进展和遇到的困难。"
    with: "Remote working hours are the same as in the studio. Please reply to work messages within 30 minutes, and let your teammates know if you need to step away. Share your progress before you finish for the day."
