"""Common names of people, and the words that show a name to be a place's or a job's. All folded."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CHINESE_SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏"
    "吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵"
    "万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝"
    "包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤"
    "穆司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟应臧闵苟邬边卞姬仇栾隋商刁沙"
    "荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝萧诸洪赖張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧葉蘇呂盧鍾蕭賴"
)
CHINESE_DOUBLE_SURNAMES = _words("上官 东方 皇甫 尉迟 公孙 令狐 慕容 宇文 长孙 端木 南宫 呼延")
# 张庄 and 李家村 start with surnames too, and so do 苗族, 司机 and 白班.
CHINESE_GROUP_ENDINGS = frozenset(
    "村庄镇乡县区市省州屯寨营店楼集湾沟坡岗堡铺桥口路街巷社组队场厂院所站园坊窑洼塘坝岭河湖"
    "族科室部班人员工师者机业商病症炎压型色类级期药片素汤散丸"
)
WESTERN_NAMES = _words(
    """james john robert michael william david richard joseph thomas charles christopher daniel
    matthew anthony mark donald steven paul andrew joshua kenneth kevin brian george edward ronald
    timothy jason jeffrey ryan jacob gary nicholas eric stephen jonathan larry justin scott frank
    benjamin samuel patrick alexander jack dennis henry peter adam carl arthur harry oliver noah
    liam tom bob bill jim joe mike ben sam alan ian simon luke fred mary patricia jennifer linda
    elizabeth barbara susan jessica sarah karen nancy lisa betty margaret sandra ashley emily donna
    michelle dorothy carol amanda melissa deborah stephanie rebecca laura sharon cynthia amy helen
    angela anna ann anne emma nicole ruth catherine rachel jane janet julie julia alice grace olivia
    sophia sophie lucy kate diana eve eva clara chloe maria jose juan carlos luis ana carmen pedro
    antonio miguel jean pierre marie hans klaus anja giovanni marco ivan olga elena mohammed
    muhammad ahmed ali fatima omar priya raj smith johnson williams brown jones garcia miller davis
    rodriguez martinez hernandez lopez gonzalez wilson anderson taylor moore jackson martin lee
    perez thompson harris sanchez clark lewis robinson walker allen wright nguyen adams nelson
    campbell mitchell roberts evans davies hughes edwards murphy kelly doe patel singh kumar khan
    kim müller muller schmidt schneider fischer weber meyer dubois rossi silva santos sato suzuki"""
)
PINYIN_SURNAMES = _words(
    """wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he gao lin luo zheng
    liang xie song tang han feng deng cao peng zeng xiao tian dong yuan pan yu jiang cai du ye cheng
    su wei lu lv ding ren shen yao cui zhong tan fan jin shi liao jia xia fu fang bai zou meng xiong
    qin qiu yin xue yan duan lei hou tao gu mao hao gong shao wan qian dai kong wong chan"""
)
TITLES = _words("mr mrs ms miss dr")
GROUP_WORDS = _words(
    """village town city county district province state region valley creek lake river springs
    heights north south east west upper lower new san saint st fort port mount island islands
    hospital clinic centre center ward unit department health medical care school university
    company ltd inc worker manager engineer teacher driver assistant officer operator technician
    clerk nurse analyst specialist sales american asian african european hispanic islander
    disease syndrome disorder cancer failure chronic acute cun zhuang zhen xiang xian"""
)
