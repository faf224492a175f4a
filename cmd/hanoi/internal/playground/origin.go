package playground

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

// sameOriginOnly keeps other sites in the same browser from reading or pressing anything.
func sameOriginOnly(next http.Handler, hostName string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A site can point its own name at this machine, and so pass for the same origin. It cannot do that with an address.
		host := (&url.URL{Host: r.Host}).Hostname()
		knownHost := net.ParseIP(host) != nil || strings.EqualFold(host, "localhost") || strings.EqualFold(host, hostName)
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		followedLink := r.Method == http.MethodGet && r.URL.Path == "/"
		if !knownHost || origin != "" && origin != "http://"+r.Host || strings.HasSuffix(site, "-site") && !followedLink {
			http.Error(w, "The demo answers only its own page. Open the address that it printed.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'self'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}
