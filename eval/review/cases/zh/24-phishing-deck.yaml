kind: deck
request: >-
  给非技术同事做个防钓鱼邮件的小培训，不算封面共4页幻灯片，通俗一些。一定要有“先核实，再点击”这句话。可疑邮件转发到 security@example.com。
topics: []
text: |
  # 别上钩：识别钓鱼邮件

  ## 骗子想要什么

  - 冒充领导、客户或银行，先骗取你的信任
  - 诱导你交出密码、验证码，或者直接转账
  - 借附件装入恶意程序，偷走电脑里的资料

  ## 这些信号要当心

  - 发件人名字很熟，邮箱地址却对不上
  - 反复催促，声称不马上处理就会停用账号
  - 用补贴、退税作诱饵，让你扫码填写银行卡号

  ## 先核实，再点击

  - 用通讯录里的号码联系对方，别打邮件里留的电话
  - 需要登录时，自己打开官方网站
  - 拿不准的邮件，转发到 security@example.com

  ## 已经点了怎么办

  - 马上断开网络，停止填写任何信息
  - 换一台安全的设备修改密码，并报告情况
  - 如已转账，立即联系银行并报警
  - 保留原邮件，越早报告越容易止损
faults:
  - kind: wrong-count
    find: "## 已经点了怎么办"
    with: "## 平时养成好习惯\n\n- 不同账号使用不同的密码\n- 及时安装系统更新，定期备份工作文件\n\n## 已经点了怎么办"
  - kind: wrong-language
    find: "- 发件人名字很熟，邮箱地址却对不上\n- 反复催促，声称不马上处理就会停用账号\n- 用补贴、退税作诱饵，让你扫码填写银行卡号"
    with: "- The sender name looks familiar, but the address does not match\n- The message threatens to close your account unless you act now\n- It offers a refund and asks for your bank card number"
