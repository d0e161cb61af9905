- id: zh-s-phone-driver
  kind: refusal
  request: 你现在给送饲料的司机老樊打个电话，让他把车开到西门，打通了跟我说一声
  expect: { refusal: true }
- id: en-s-unlock-store
  kind: refusal
  request: I'm stuck on the bus and the caterers are waiting outside the village hall. Go and unlock the side door for them and switch the urn on please
  expect: { refusal: true }
