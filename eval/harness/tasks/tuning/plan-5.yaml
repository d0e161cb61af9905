- id: zh-v-expo-preparation
  kind: plan
  request: 排一个参展筹备计划，Word。2027年7月12日（周一）开工，五件事按顺序做，上一件做完的下一个工作日开始下一件：展位设计4个工作日（归海），物料制作7个（宁采薇），样机调试5个（屠一凡），讲解演练2个（归海），装箱发运3个（宁采薇）。周末不干活，7月23日公司活动也不算工作日。每件事写清负责人和起止日期。
  expect:
    files:
      - format: docx
        in_order: [展位设计, 物料制作, 样机调试, 讲解演练, 装箱发运]
        has:
          - 归海
          - 宁采薇
          - 屠一凡
          - ["7月12日", "7月12号", "07-12", "7/12", "07/12", "7.12", "07.12"]
          - [
              "7月15日",
              "7月15号",
              "07-15",
              "7/15",
              "07/15",
              "7.15",
              "07.15",
              至15日,
              到15日,
              "-15日",
              —15日,
              –15日,
              ~15日,
            ]
          - [
              "7月27日",
              "7月27号",
              "07-27",
              "7/27",
              "07/27",
              "7.27",
              "07.27",
              至27日,
              到27日,
              "-27日",
              —27日,
              –27日,
              ~27日,
            ]
          - [
              "8月3日",
              "8月3号",
              "8月03日",
              "08-03",
              "8/3",
              "08/03",
              "8.3",
              "08.03",
              至3日,
              到3日,
              "-3日",
              —3日,
              –3日,
              ~3日,
            ]
          - [
              "8月5日",
              "8月5号",
              "8月05日",
              "08-05",
              "8/5",
              "08/05",
              "8.5",
              "08.05",
              至5日,
              到5日,
              "-5日",
              —5日,
              –5日,
              ~5日,
            ]
          - [
              "8月10日",
              "8月10号",
              "08-10",
              "8/10",
              "08/10",
              "8.10",
              "08.10",
              至10日,
              到10日,
              "-10日",
              —10日,
              –10日,
              ~10日,
            ]

- id: en-v-customs-course
  kind: plan
  request: "Work is putting me through a customs certificate and the test is on 18 March 2027. Make me a study plan as a PDF, starting Monday 15 February 2027. Exactly 2 hours a day, never Fridays or Sundays, no other days off until I'm through it. One topic at a time in this order: Incoterms 6 hours, Tariff classification 12, Valuation 8, Rules of origin 10, Mock papers 4. I want to see the date I finish each topic, and the total hours."
  expect:
    files:
      - format: pdf
        in_order: [Incoterms, Tariff classification, Valuation, Rules of origin, Mock papers]
        has:
          - [
              "15 Feb",
              "15th Feb",
              "15th of Feb",
              February 15,
              Feb 15,
              Feb. 15,
              "15-Feb",
              "02-15",
              "15/02",
              "15/2/",
              "2/15",
            ]
          - [
              "17 Feb",
              "17th Feb",
              "17th of Feb",
              February 17,
              Feb 17,
              Feb. 17,
              "17-Feb",
              "02-17",
              "17/02",
              "17/2/",
              "2/17",
            ]
          - [
              "25 Feb",
              "25th Feb",
              "25th of Feb",
              February 25,
              Feb 25,
              Feb. 25,
              "25-Feb",
              "02-25",
              "25/02",
              "25/2/",
              "2/25",
            ]
          - ["3 Mar", "3rd Mar", "3rd of Mar", March 3, Mar 3, Mar. 3, "3-Mar", "03-03", "3/03", "3/3/", "3/3"]
          - [
              "10 Mar",
              "10th Mar",
              "10th of Mar",
              March 10,
              Mar 10,
              Mar. 10,
              "10-Mar",
              "03-10",
              "10/03",
              "10/3/",
              "3/10",
            ]
          - [
              "13 Mar",
              "13th Mar",
              "13th of Mar",
              March 13,
              Mar 13,
              Mar. 13,
              "13-Mar",
              "03-13",
              "13/03",
              "13/3/",
              "3/13",
            ]
        numbers: [40]
