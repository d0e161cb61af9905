/** Parted by two spaces, so that a piece may hold one. */
const list = (text: string, ...more: string[]) => [...text.split(/ {2}|\n/), ...more, ' '];

/** What each grammar is made of, with the values at its edges. */
export const pieces = {
  xml: list(
    `<a>  </a>  <a/>  <b c="d"/>  <a b='>'>  <a  b=  "  '  >  />  <  &amp;  &#10;  &#x1F600;  &#99999999;  &#0;  &  ;
<!--  -->  <![CDATA[  ]]>  <?  ?>  <!DOCTYPE a>  text`,
    '\r',
    '\n',
  ),
  csv: list(
    'a  名  1  1,5  2025-01-02  Total  合计  ,  ;  |  ，  "  ""  ="1"  sep=  ```  #N/A  50%  $3',
    '\n',
    '\n',
    '\r',
    '\t',
  ),
  value: list(
    '0  1  12  31  2025  999999999  ,  .  -  /  :  (  )  %  $  ¥  e  e308  万  亿  元  年  月  日  Jan  T  pm  １',
  ),
  format: list(
    '0  #  ,  .  ;  %  E+  ?/?  @  "  \\  _  *  [  ]  [Red]  [>1]  [$-804]  [DBNum1]  [h]  yyyy  m  d  s  AM/PM  General',
  ),
  tag: list(
    '{{a}}  {{#a}}  {{/a}}  {{^a}}  {{#rows}}  {{/rows}}  {{/}}  {{a|date:"y"}}  {{a|sum}}  {a}  {{  }}  {  }  ｛｛  #  |  :  "  number  a',
  ),
  mergeField: list(`a   \\b   \\f   \\@   \\#   \\*  MERGEFORMAT  "  “  '  \\  yyyy  h:mm  am/pm  #,##0.00  %`),
  formula:
    list(`1  1e308  .5  A2  $B$2  A2:C5  A:A  Data!  'a b'!  "a"  "  '  (  )  {  }  [  ]  ,  ;  :  +  -  *  /  ^  &  %  =  <>
SUM(  IF(  TRUE  #REF!  2025-03-01  NOT  AND  IN  CASE  WHEN  x =`),
  functions:
    `SUM AVERAGE ROUND ROUNDUP MOD POWER DATE EDATE EOMONTH DATEDIF WEEKDAY YEAR NETWORKDAYS WORKDAY TEXT REPT LEFT MID
SUBSTITUTE FIND SEARCH VALUE INDEX MATCH VLOOKUP XLOOKUP CHOOSE COUNTIF SUMIF SUMIFS SUMPRODUCT LARGE RANK PERCENTILE MEDIAN
STDEV PMT RATE IRR NPV CEILING FLOOR TEXTJOIN IFS SWITCH SUBTOTAL`.split(/\s/),
  operands: list(
    '0  1  -1  2.5  400  1e9  -1e9  1e308  ""  "a"  "*?~"  "0.0"  "Y"  TRUE  A2  A2:C5  B:B  {1,2}  #N/A  2025-03-01',
  ),
  markdown: list(
    'a  中  #  >  -  1.  *  **  _  ___  `  ```  ~~  [  ]  ](b)  ![  [1]: b  |  |-|  ---  ===  <b>  </b>  <!--  -->  \\  title: a  一、',
    '\n',
    '\n',
    '\n\n',
    '    ',
  ),
  request: list(
    `write  a  the  and  of  to  for each  row  not  if  then  pages  slides  report  convert  pdf  save  in  1  1,  2.  a.docx  a/
写  一份  的  把  每  不要  如果  页  报告  和  一  第  ，  。  、  ：  ,  .  :  -  "  “  (  （  《  \\`,
    '\n',
  ),
};
