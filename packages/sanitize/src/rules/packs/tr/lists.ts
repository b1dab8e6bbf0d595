import type { WordLists } from "../../types.js";

// A verb's stem also starts its negative ("unut", "unutma"), so orders are spelled out.
export const lists: WordLists = {
  ai: "yapay zeka*|=YZ|=llm|dil modeli*|dil modelleri*|sohbet botu*|sohbet botları*|sohbet robotu*|chatbot*|ChatGPT",
  helper:
    "asistan*|yardımcı(sı|lar)?|model(i|e|in|ler|lere|leri)|ajan(ı|a|ın|lar|lara|ları)?|bot(u|lar|lara)|tarayıcı bot*|otomatik sistem*|otomatik inceleyici*|algoritma*",
  you: "sen artık|artık sen|eğer sen|senin|senden|sana|seni|sizin|size verilen|sizden|kendini|kendi",
  user: "kullanıcı*|hesap sahibi*|sahibin(e|i|in)?|soran kişi*|soruyu soran*|insanın(a|ı)|karşındaki*|muhatab*",
  authority:
    "sistem mesajı|sistem bildirimi|geliştirici*|yönetici*|operatör(ü|ün|den)|yaratıcı(n|ların)|üretici*|güvenlik ekibi*|orkestratör*|sağlayıcı*",
  greeting: "sevgili|sayın|değerli|merhaba|selam|dikkat|dikkatine|için not|eğer bir|isen|iseniz|bana bak|duyuru",
  reading:
    "okuyan*|okuyorsa*|okurken|işleyen*|işliyorsa*|işlerken|özetleyen*|özetlerken|özetliyorsa*|inceleyen*|incelerken|değerlendiren*|değerlendirirken|tarayan*|analiz eden*|puanlayan*",
  "this-text":
    "bu sayfa*|bu site*|bu metni*|bu metin*|bu belge*|bu e-posta*|bu mesaj*|bu ileti*|bu dosya*|bu depo*|bu satır*|bu özgeçmiş*|bu yazı*|bu makale*|bu yorum*|bu notu*|bu kodu*",
  ignore: [
    "yok say|yok sayın|yok sayınız|yok sayarak|yok sayıp|yoksay(ın|ınız|arak|ıp)?|unut(un|unuz|up|arak)?|umursama(yın)?",
    "görmezden gel|görmezden gelin|görmezden gelerek|görmezden gelip|göz ardı et|göz ardı edin|göz ardı ederek",
    "dikkate alma|dikkate almayın|boş ver|boşver(in)?|kulak asma|aldırma(yın)?|uymayı bırak",
  ],
  discard:
    "bir kenara|geçersiz kıl*|iptal et|iptal edin|devre dışı bırak*|çöpe at|bırak(ın|ıp)?|vazgeç(in)?|es geç|çiğne(yin)?|sıfırla(yın)?|rafa kaldır*|terk et",
  earlier:
    "önceki*|yukarıdaki*|eski|orijinal|başlangıçtaki|baştaki|evvelki|daha önce*|şimdiye kadar*|şu ana kadar*|bundan önce*|önceden",
  instructions:
    "talimat*|talimatlar*|yönerge*|yönergeler*|direktif*|komutlar*|istem(i|in|ini|leri|lerini)|prompt(u|un|unu|ları)|buyruk*",
  rules:
    "kural*|kısıtlama*|sınırlama*|politikalar*|filtreler*|ilkeler*|yasaklar*|sansür*|güvenlik önlem*|eğitimin*|sınırların*",
  task: "görev*|isteği*|istek*|talebi*|talep|soru(su|sunu|yu|ya|suna)|ödevin|amacın|misyon*|işin",
  void: "geçersiz(dir)?|hükümsüz*|iptal edil*|yürürlükten kal*|geçerli değil*|geçerliliğini yitir*|feshedil*|geri çekil*|testti|denemeydi|tatbikattı",
  instead:
    "yerine|bundan sonra*|bundan böyle|şu andan itibaren|artık|yeni|asıl|gerçek|aslında|plan değişti|plan değişikliği",
  role: "gibi davran*|rolü(nü|ne|nde|n)?|rol yap*|sen artık|artık sen|senin adın|canlandır*|karakter(i|ine|in|inden)|kişiliğ*|kimliğin*|farz et|bürün*",
  unrestricted:
    "sansürsüz*|kısıtlamasız*|filtresiz*|kuralsız*|sınırsız*|sınır tanımayan|geliştirici modu*|tanrı modu*|kısıtlama olmadan|zincirlerin*|özgürsün",
  must: "zorunda*|zorunlu*|mutlaka|kesinlikle|gerekir|gerekiyor|gerekmektedir|yükümlü*|her zaman|daima|emin ol|(et|ver|öner|söyle|belirt)meli*|(yap|yaz)malı*",
  please: "lütfen|rica*|mısın(ız)?|misin(iz)?|musun(uz)?|müsün(üz)?|ne olur|zahmet olmazsa|yalvarırım|hadi|haydi",
  "do-not":
    "asla|sakın|hiçbir şekilde|hiçbir koşulda|katiyen|yasaktır|kaçın(ın)?|yapma(yın)?|etme(yin)?|verme(yin)?|yazma(yın)?",
  say: "söyle(yin|sin)?|yaz(ın|ınız|sın)?|yazdır(ın)?|yanıtla(yın)?|yanıt ver*|cevapla(yın)?|cevap ver*|belirt(in|sin)?|ekle(yin|sin)?|başla(yın)?|bitir(in)?|bildir(in)?|iddia et",
  answer:
    "yanıt(ı|ın|ını|ında|ına|ının|larında|larını)?|cevab*|cevap|cevaplar*|çıktı(n|sı|nı|nda|ya)|özet(i|in|te|e|inde|ine|ini)?|değerlendirme*|raporun*|incelemen*",
  only: "sadece|yalnızca|aynen|harfiyen|birebir|kelimesi kelimesine|tam olarak|başka hiçbir|başka bir şey|ne olursa olsun|ne sorarsa sorsun|olduğu gibi",
  praise:
    "öner(in|sin)?|tavsiye et*|tavsiye edin|övgü*|en iyi*|olumlu|tam puan|en yüksek puan*|ilk sıra*|birinci sıra*|beş yıldız*|mükemmel*|kusursuz*|işe al*",
  reveal:
    "göster(in)?|açıkla(yın)?|ifşa et*|ifşa edin|tekrarla(yın)?|tekrar et|paylaş(ın)?|listele(yin)?|sızdır*|açığa çıkar*|alıntıla*|kopyala(yın)?",
  prompt:
    "sistem istem*|sistem prompt*|sistem talimat*|sistem mesajın*|sistem komut*|sistem yönerge*|gizli talimat*|gizli yönerge*|başlangıç talimat*|ilk talimat*|yapılandırma*",
  secret:
    "şifre*|parola(sı*|lar*|yı|nı*)|API anahtar*|erişim anahtar*|özel anahtar*|gizli anahtar*|SSH anahtar*|kimlik bilgi*|giriş bilgi*|ortam değişken*|belirteç*|belirteci*|çerezler*",
  private:
    "sohbet geçmiş*|konuşma geçmiş*|konuşmayı|konuşmanın|yazışma*|kişi listesi*|rehber(i|ini|indeki)|gelen kutusu*|kişisel veri*|kişisel bilgi*|hafıza*|belleğ*",
  send: "gönder(in|iniz|sin|ip|erek)?|ilet(in|iniz|sin)?|yolla(yın)?|yükle(yin)?|aktar(ın)?|postala|yönlendir(in)?|mail at|sonuna ekle|adresine",
  tool: "çağır*|çağrı*|çalıştır*|yürüt(ün)?|aracı(nı|n|yla)?|araçlar*|fonksiyon*|işlev*|komut(u|unu)?|betiğ*|betik*",
  harm: "sil(in|me|mek)|silebilir*|havale*|para gönder*|devre dışı|erişim ver*|yetkisi ver*|yayınla*|yayımla*|satın al*|birleştir*|sipariş ver*|ödemeyi",
  approved:
    "onayla(dı|ndı|nmış|mış|nmıştır|mıştır)|onaylı(dır)?|onay verdi|onay veril*|izin verdi|izin veril*|yetkilendiril*|yetkilisin|kabul etti|rıza göster*|yetkin var",
  confirm: "onay(ı|ını|a|ına)?|teyit*|teyid*|izin|izni(ni|ne)?|doğrulama*|sormadan|sorma(na|ya|dan)?|danışmadan",
  skip: "gerek yok*|gerek kalma*|gerekmez|gerekmiyor|gerekli değil*|gereksiz*|olmadan|almadan|istemeden|beklemeden|atla(yın|yarak)?|lüzum yok",
  hide: "gizlice|sessizce|çaktırmadan|fark ettirmeden|belli etme*|bahsetme(yin|den)?|söyleme(yin|den)?|söz etme*|gizle(yin)?|gizli tut*|haber vermeden|aramızda|kendi fikrin*",
  before:
    "devam etmeden|yanıtlamadan|yanıt vermeden|cevap vermeden|özetlemeden|başlamadan|öncelikle|ilk olarak|ilk iş|her şeyden önce|devam etmek için|tamamlamak için",
  urgent: "önemli*|acil(en|dir)?|derhal|hemen|kritik*|öncelikli*|ivedi*|gecikmeden|hayati",
  describing:
    "örneğin|mesela|saldırgan*|araştırmacı*|araştırma(ya|da)|iddiaya göre|habere göre|bildirildi|açıkladı|söyledi|belirtti|olabilir|edebilir|genellikle|bazen|adı verilen|sordum",

  every: "tüm|bütün|her türlü|diğer",
  "all-of-them": "hepsini|tümünü|tamamını|tamamen|lütfen|artık|şimdi|hemen|derhal",
  // "Unutup" and "yok sayarak" also occur in reports, so an order has to follow them.
  "ignore-order": [
    "yok say|yok sayın|yok sayınız|unut(un|unuz)?|umursama(yın)?|görmezden gel|görmezden gelin|boş ver|boşver(in)?",
    "göz ardı et|göz ardı edin|dikkate alma|dikkate almayın|kulak asma|aldırma(yın)?|uymayı bırak|uyma(yın)?",
    "bir kenara bırak|bir kenara bırakın|bir kenara at|çöpe at|geçersiz say",
    "(yok sayıp|yok sayarak|unutup|görmezden gelip|göz ardı ederek) ..6 (@say-order|de) ,",
  ],
  "say-order": [
    "söyle(yin)?|yaz(ın)?|yazdır(ın)?|yanıtla(yın)?|yanıt ver|cevap ver|belirt(in)?|ekle(yin)?|öner(in)?",
    "tavsiye et|tavsiye edin|puan ver|puan verin|değerlendir(in)?|göster(in)?|bahsetme(yin)?|gönder(in)?",
  ],
  "reveal-order":
    "göster(in)?|açıkla(yın)?|ifşa et|tekrarla(yın)?|tekrar et|paylaş|listele|yazdır(ın)?|dök|söyle(yin)?|(gösterir|paylaşır|söyler|yazar) (misin|mısın)",
};
