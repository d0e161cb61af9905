- id: zh-v-missing-bank-details
  kind: question
  request: 给客户出一份收款账户变更函，Word，把我们新的开户行和账号写上，他们财务收到就照着打款了，千万不能错，也别留空。
  expect: { question: true }

- id: en-v-missing-redline
  kind: question
  request: Compare the two versions of the distribution agreement and give me a Word table of every clause that changed, old wording next to new.
  expect: { question: true }
