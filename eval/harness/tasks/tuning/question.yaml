- id: en-t-missing-timesheets
  kind: question
  request: "Total up each picker's overtime hours from last week's timesheet and put it in an Excel sheet for payroll, they need it by 3"
  expect: { question: true }

- id: zh-t-missing-quotes
  kind: question
  request: "把那三家装修公司的报价做个对比表，标出哪家最便宜，领导下午要看"
  expect: { question: true }
